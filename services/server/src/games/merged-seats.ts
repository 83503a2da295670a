import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { type Message, message } from '@tradecraft/contracts';
import { mergeClash } from '@tradecraft/rules';
import { sql } from 'kysely';
import { randomUUID } from 'node:crypto';
import { type MergeParticipant, Mergers, type Pair } from '../people/mergers';
import { Database } from '../platform/database';
import type { Merger } from '../platform/holdings';
import { NOT_YET_ON_BOARDS } from './board-rows';
import { GetGameState, SendGameCommand } from './games.messages';
import { ACTS_OF_STAFF } from './games.tables';

const MOST_FINISHED_AWAITED = 20;

/** Each game that knows a merged person records the merger in its own stream, which its projections follow. */
@Injectable()
export class MergedSeats implements MergeParticipant {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    mergers: Mergers,
  ) {
    mergers.add(this);
  }

  async belongings(person: string): Promise<Message[]> {
    const { open, finished } = await this.gamesOf(person);
    return [
      ...(open.length > 0 ? [message('account.merger.brings.openGames', { count: open.length })] : []),
      ...(finished.length > 0
        ? [message('account.merger.brings.finishedGames', { count: finished.length })]
        : []),
    ];
  }

  async obstacles({ from, into }: Pair): Promise<Message[]> {
    const clashes = new Set<ReturnType<typeof mergeClash>>();
    for (const id of (await this.gamesOf(from.id)).open) {
      const state = await this.queries.execute(new GetGameState(id));
      clashes.add(state && mergeClash(state, { from: from.id, into: into.id }));
    }
    return [...clashes].flatMap((clash) =>
      clash ? message(`account.merger.obstacle.${clash}`, { one: into.name, other: from.name }) : [],
    );
  }

  async carryOver(merger: Merger, { isAwaited }: { isAwaited: boolean }): Promise<void> {
    const { open, finished } = await this.gamesOf(merger.from);
    for (const id of [...open, ...(isAwaited ? finished.slice(0, MOST_FINISHED_AWAITED) : finished)])
      await this.commands.execute(
        new SendGameCommand(id, 'system', randomUUID(), { type: 'merge-people', ...merger }),
      );
  }

  /** Latest first. The rows can lag, so the events that they have not reached are searched too. */
  private async gamesOf(person: string): Promise<Record<'open' | 'finished', string[]>> {
    const { rows } = await sql<{ id: string; isFinished: boolean | null }>`
      select theirs.id, status = 'finished' as "isFinished" from (
        select game as id from board_people where person = ${person}::uuid
        union
        select split_part(stream, ':', 2)::uuid from events where actor = ${person} and ${sql.raw(ACTS_OF_STAFF)}
        union
        select split_part(stream, ':', 2)::uuid from events where actor = ${person} and type = 'clue-reviewed'
        union
        select split_part(stream, ':', 2)::uuid from events
        where ${NOT_YET_ON_BOARDS} and stream like 'game:%' and strpos(data::text, ${person}) > 0
      ) as theirs left join boards on boards.id = theirs.id
      order by created_at desc`.execute(this.db);
    return {
      open: rows.filter(({ isFinished }) => !isFinished).map(({ id }) => id),
      finished: rows.filter(({ isFinished }) => isFinished).map(({ id }) => id),
    };
  }
}

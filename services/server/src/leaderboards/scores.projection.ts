import { Injectable } from '@nestjs/common';
import { SCORE_BOARDS } from '@tradecraft/contracts';
import { EventLog, type Recorded } from '@tradecraft/event-store';
import { fold, isPlayer, type Game, type GameEvent } from '@tradecraft/rules';
import { sql, type Selectable } from 'kysely';
import { publicAt } from '../access/delay';
import { GAME, gameIdOf } from '../games/games.messages';
import type { Database, Tables, Trx } from '../platform/database';
import { Signals } from '../platform/signals';
import { Settling, type SettlingProjection } from './settling';

const TYPES = ['game-ended', 'result-corrected', 'people-merged'] as const;
type Ending = Extract<GameEvent, { type: (typeof TYPES)[number] }>;
type Score = Selectable<Tables['scores']>;

function scoreOf(game: Game): Score | undefined {
  const { id, mode, rules, result, endedAt = 0 } = game;
  const board = SCORE_BOARDS.find((name) => name === mode || name === `${mode}-${rules.duetTurns}`);
  const seats = [...game.seats, ...game.formerSeats].filter(isPlayer);
  const isFair = !game.preset && !game.imported && !seats.some(({ bot }) => bot);
  if (!board || !isFair || result?.score === undefined) return undefined;

  const players = [...new Set(seats.map(({ person }) => person))].sort();
  const due_at = publicAt(endedAt, rules);
  return { game: id, board, players, score: result.score, ended_at: endedAt, due_at, best: false };
}

/** Wins in co-op and Duet. A board shows each group of players once, with their best game. */
@Injectable()
export class ScoresProjection implements SettlingProjection<Ending> {
  readonly name = 'best-scores';
  readonly version = 1;
  readonly tables = ['scores'] as const;
  readonly dueIn = 'scores';
  readonly categories = [GAME];
  readonly types = TYPES;

  constructor(
    settling: Settling,
    private readonly log: EventLog,
    private readonly signals: Signals,
  ) {
    settling.add(this);
  }

  async apply(trx: Trx, batch: Recorded<Ending>[]): Promise<void> {
    const telling = batch.filter(
      ({ event }) => event.type !== 'game-ended' || event.result.winner === 'players',
    );
    for (const { stream, position, event } of telling) {
      const gone = await trx
        .deleteFrom('scores')
        .where('game', '=', gameIdOf(stream))
        .returningAll()
        .execute();
      if (event.type === 'people-merged' && gone.length === 0) continue;
      await this.chooseBest(trx, gone);
      const score = scoreOf(fold(await this.log.readHistory<Tables, GameEvent>(trx, stream, position)).game);
      if (score) await trx.insertInto('scores').values(score).execute();
    }
    if (telling.length > 0) await this.settle(trx);
  }

  async reset(trx: Trx): Promise<void> {
    await trx.deleteFrom('scores').execute();
  }

  async isUnsettled(db: Database): Promise<boolean> {
    const due = await db
      .selectFrom('scores')
      .select('game')
      .where('due_at', '<=', Date.now())
      .limit(1)
      .execute();
    return due.length > 0;
  }

  async settle(trx: Trx): Promise<void> {
    const releasing = trx.updateTable('scores').set({ due_at: null }).where('due_at', '<=', Date.now());
    await this.chooseBest(trx, await releasing.returningAll().execute());
  }

  private async chooseBest(trx: Trx, changed: Score[]): Promise<void> {
    for (const { board, players } of changed) {
      const theirs = sql`players = ${players}::uuid[] and board = ${board} and due_at is null`;
      const isBest = sql`(game = (select game from scores where ${theirs} order by score desc, ended_at, game limit 1))`;
      await sql`update scores set best = not best where ${theirs} and best <> ${isBest}`.execute(trx);
    }
    if (changed.length > 0) await this.signals.sendOnCommit(trx, 'changed', ['best-scores']);
  }
}

import { Injectable } from '@nestjs/common';
import { mapInSlices, type Recorded } from '@tradecraft/event-store';
import { EMPTY_STATE, evolve, type Game, type GameEvent, type GameState } from '@tradecraft/rules';
import { sql } from 'kysely';
import { spectatorDelay } from '../access/delay';
import type { Trx } from '../platform/database';
import { Followers, type Projection } from '../platform/followers';
import { Signals } from '../platform/signals';
import { selectBoards, stateOf } from './board-rows';
import { sweepTime } from './clocks';
import { GAME, gameIdOf } from './games.messages';

interface Change {
  before: GameState;
  after: GameState;
  streamVersion: number;
}

/** A delayed game is left out, since its leaving the list would tell when it ended. */
const isListed = ({ status, rules, door }: Game) =>
  status === 'playing' && door?.listed !== false && spectatorDelay(rules) === 0;

function peopleOf({ creator, host, seats, formerSeats, fixture, imported }: Game): Set<string> {
  const seated = [...seats, ...formerSeats].filter(({ bot }) => !bot).map(({ person }) => person);
  const squads = fixture ? [...fixture.squads.red.members, ...fixture.squads.blue.members] : [];
  return new Set([...(creator && !imported ? [creator] : []), ...(host ? [host] : []), ...seated, ...squads]);
}

/** Writes `boards`, `spymaster_views` and `board_people` in one transaction, so the three always agree. */
@Injectable()
export class BoardsProjection implements Projection<GameEvent> {
  readonly name = 'boards';
  readonly version = 3;
  readonly tables = ['boards', 'spymaster_views', 'board_people'] as const;
  readonly categories = [GAME];

  constructor(
    followers: Followers,
    private readonly signals: Signals,
  ) {
    followers.addProjection(this);
  }

  async apply(trx: Trx, batch: Recorded<GameEvent>[]): Promise<void> {
    const changes = await this.fold(trx, batch);
    await this.writeBoards(trx, changes);
    await this.writeSecrets(trx, changes);
    await this.writePeople(trx, changes);
    // A private act moves no version, and so wakes no list.
    const moved = changes.filter(({ before, after }) => before.game.version !== after.game.version);
    await this.signals.sendOnCommit(
      trx,
      'board-changed',
      moved.map(({ after }) => after.game.id),
    );
    if (
      moved.some(
        ({ before, after }) =>
          before.game.status !== after.game.status || isListed(before.game) !== isListed(after.game),
      )
    ) {
      await this.signals.sendOnCommit(trx, 'changed', ['games']);
    }
  }

  async reset(trx: Trx): Promise<void> {
    for (const table of ['boards', 'spymaster_views', 'board_people'] as const)
      await trx.deleteFrom(table).execute();
  }

  private async fold(trx: Trx, batch: Recorded<GameEvent>[]): Promise<Change[]> {
    const ids = [...new Set(batch.map(({ stream }) => gameIdOf(stream)))];
    const rows = await selectBoards(trx)
      .where(sql<boolean>`boards.id = any(${ids}::uuid[])`)
      .execute();
    const stored = new Map(rows.map((row) => [row.game.id, stateOf(row)]));

    const changes = new Map<string, Change>();
    await mapInSlices(batch, ({ stream, version, event }) => {
      const change = changes.get(stream);
      const before = change?.before ?? stored.get(gameIdOf(stream)) ?? EMPTY_STATE;
      changes.set(stream, { before, after: evolve(change?.after ?? before, event), streamVersion: version });
    });
    return [...changes.values()];
  }

  private async writeBoards(trx: Trx, changes: Change[]): Promise<void> {
    const rows = await mapInSlices(changes, ({ after, after: { game }, streamVersion }) => ({
      id: game.id,
      stream_version: streamVersion,
      status: game.status,
      listed: isListed(game),
      created_at: game.createdAt,
      deadline: sweepTime(after),
      game: JSON.stringify(game),
    }));
    await trx
      .insertInto('boards')
      .values(rows)
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((eb) => ({
          stream_version: eb.ref('excluded.stream_version'),
          status: eb.ref('excluded.status'),
          listed: eb.ref('excluded.listed'),
          deadline: eb.ref('excluded.deadline'),
          game: sql`excluded.game`,
        })),
      )
      .execute();
  }

  private async writeSecrets(trx: Trx, changes: Change[]): Promise<void> {
    const rows = changes
      .filter(({ before, after }) => before.secrets !== after.secrets)
      .map(({ after }) => ({ id: after.game.id, secrets: JSON.stringify(after.secrets) }));
    if (rows.length === 0) return;
    await trx
      .insertInto('spymaster_views')
      .values(rows)
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ secrets: sql`excluded.secrets` }))
      .execute();
  }

  private async writePeople(trx: Trx, changes: Change[]): Promise<void> {
    const onlyIn = (side: 'before' | 'after', other: 'before' | 'after') =>
      changes.flatMap((change) => {
        const { id: game, createdAt: created_at } = change.after.game;
        const others = peopleOf(change[other].game);
        return [...peopleOf(change[side].game)]
          .filter((person) => !others.has(person))
          .map((person) => ({ person, created_at, game }));
      });
    const [joined, left] = [onlyIn('after', 'before'), onlyIn('before', 'after')];
    const rowsOf = (rows: object[]) =>
      sql`json_populate_recordset(null::board_people, ${JSON.stringify(rows)})`;

    if (joined.length > 0) await sql`insert into board_people select * from ${rowsOf(joined)}`.execute(trx);
    if (left.length > 0) {
      await sql`delete from board_people where (person, created_at, game) in (select * from ${rowsOf(left)})`.execute(
        trx,
      );
    }
  }
}

import { Injectable } from '@nestjs/common';
import type { Recorded } from '@tradecraft/event-store';
import type { GameEvent } from '@tradecraft/rules';
import { GAME } from '../games/games.messages';
import type { Trx } from '../platform/database';
import { Followers, type Projection } from '../platform/followers';

type Created = Extract<GameEvent, { type: 'game-created' }>;

@Injectable()
export class NextGamesProjection implements Projection<Created> {
  readonly name = 'next-games';
  readonly version = 1;
  readonly tables = ['next_games'] as const;
  readonly categories = [GAME];
  readonly types = ['game-created'];

  constructor(followers: Followers) {
    followers.addProjection(this);
  }

  async apply(trx: Trx, batch: Recorded<Created>[]): Promise<void> {
    const nextOf = new Map(batch.map(({ event: { setup } }) => [setup.series?.[0], setup.id]));
    const rows = [...nextOf].flatMap(([game, next]) => (game ? { game, next } : []));
    if (rows.length === 0) return;
    await trx
      .insertInto('next_games')
      .values(rows)
      .onConflict((conflict) =>
        conflict.column('game').doUpdateSet((eb) => ({ next: eb.ref('excluded.next') })),
      )
      .execute();
  }

  async reset(trx: Trx): Promise<void> {
    await trx.deleteFrom('next_games').execute();
  }
}

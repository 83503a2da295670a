import { Injectable } from '@nestjs/common';
import type { Recorded } from '@tradecraft/event-store';
import type { GameEvent } from '@tradecraft/rules';
import { sql } from 'kysely';
import { GAME, gameIdOf } from '../games/games.messages';
import type { Trx } from '../platform/database';
import { Followers, type Projection } from '../platform/followers';
import { Signals } from '../platform/signals';

declare module '../platform/signals' {
  interface SignalKinds {
    /** The id of a game in which a bot has sat down. */
    'bot-seated': string;
  }
}

const seatsBot = ({ event }: Recorded<GameEvent>) =>
  (event.type === 'seat-taken' && event.seat.bot) ||
  (event.type === 'game-created' && event.seats.some(({ bot }) => bot));

/** It reads no clue and no guess, so games without bots cost it next to nothing. */
@Injectable()
export class BotGamesProjection implements Projection<GameEvent> {
  readonly name = 'bot-games';
  readonly version = 1;
  readonly tables = ['bot_games'] as const;
  readonly categories = [GAME];
  readonly types = ['game-created', 'seat-taken', 'game-ended'];

  constructor(
    followers: Followers,
    private readonly signals: Signals,
  ) {
    followers.addProjection(this);
  }

  async apply(trx: Trx, batch: Recorded<GameEvent>[]): Promise<void> {
    const gamesOf = (events: typeof batch) => events.map(({ stream }) => gameIdOf(stream));
    const seated = gamesOf(batch.filter(seatsBot));
    const ended = gamesOf(batch.filter(({ event }) => event.type === 'game-ended'));

    if (seated.length > 0) {
      await sql`insert into bot_games select unnest(${seated}::uuid[]) on conflict do nothing`.execute(trx);
      await this.signals.sendOnCommit(trx, 'bot-seated', seated);
    }
    if (ended.length > 0) await sql`delete from bot_games where game = any(${ended}::uuid[])`.execute(trx);
  }

  async reset(trx: Trx): Promise<void> {
    await trx.deleteFrom('bot_games').execute();
  }
}

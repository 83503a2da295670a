import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { seatOf, type Game, type GameEvent } from '@tradecraft/rules';
import { sql } from 'kysely';
import type { Seats } from '../people/people.ports';
import { Database } from '../platform/database';
import { NOT_YET_ON_BOARDS } from './board-rows';
import { GetGameState } from './games.messages';

@Injectable()
export class TakenSeats implements Seats {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
  ) {}

  /** The rows can lag, so they only say where to look, together with what the person has done since they were written. */
  async isPlaying(person: string): Promise<boolean> {
    const { rows } = await sql<{ id: string }>`
      select id::text from board_people join boards on boards.id = board_people.game
      where person = ${person}::uuid and status <> 'finished'
      union
      select split_part(stream, ':', 2) from events
      where ${NOT_YET_ON_BOARDS} and actor = ${person} and stream like 'game:%'`.execute(this.db);

    for (const { id } of rows) {
      const state = await this.queries.execute(new GetGameState(id));
      if (state?.game.status === 'playing' && seatOf(state.game, person)) return true;
    }
    return false;
  }
}

/** Whom these events seat by someone else's choice: a substitute, or a player who is new in a line-up. */
export function broughtIn(game: Game, events: readonly GameEvent[]): string[] {
  return events
    .flatMap((event) => {
      if (event.type === 'player-substituted') return [event.seat];
      return event.type === 'seats-arranged' ? event.seats : [];
    })
    .filter(({ person, bot }) => !bot && !game.seats.some((seat) => seat.person === person))
    .map(({ person }) => person);
}

import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { Game, GameEvent } from '@tradecraft/rules';
import { isBanned, Sanctions } from '../access/sanctions';
import { GetNames } from '../people/people.messages';
import { broughtIn } from './seats';

/** Keeps whoever is banned from a league out of its seats. A game that they are playing is finished. */
@Injectable()
export class Bans {
  constructor(
    private readonly sanctions: Sanctions,
    private readonly queries: QueryBus,
  ) {}

  /** A line-up passes from game to game, so it is looked at again when its own team gets ready. */
  async refuseSeating(game: Game, league: string, events: readonly GameEvent[]): Promise<void> {
    const readied = events.flatMap((event) =>
      event.type === 'team-readied' && event.ready
        ? game.seats.filter(({ team }) => team === event.team)
        : [],
    );
    const people = [...broughtIn(game, events), ...readied.map(({ person }) => person)];
    const ban = await this.sanctions.banAmong(league, people);
    if (!ban) return;
    const name = (await this.queries.execute(new GetNames([ban.person])))(ban.person);
    throw isBanned(name, ban.until);
  }
}

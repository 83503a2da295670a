import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { isSide, type Match, openGameOf } from '@tradecraft/competition';
import { COLOURS } from '@tradecraft/contracts';
import type { Squad } from '@tradecraft/rules';
import { GetGameStates } from '../../games/games.messages';
import { squadOf, Squads } from '../../leagues/squads';
import { Database } from '../../platform/database';
import { sendIfDealt } from '../send-if-dealt';
import { borrowedIn } from './borrowed';

/** Who may sit down for each side of one match: its roster and its substitutes, and nobody for both. */
@Injectable()
export class MatchSquads {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly squads: Squads,
  ) {}

  async of(league: string, tournament: string, match: Match): Promise<Squad[]> {
    const teams = await this.squads.teams(league, [match.home, match.away].filter(isSide));
    return this.fielded(tournament, match, teams.map(squadOf));
  }

  /** Gives the match's open game these teams' squads, from their rosters. */
  async send(tournament: string, match: Match, rosters: readonly Squad[]): Promise<void> {
    const game = openGameOf(match);
    if (!game) return;
    for (const squad of await this.fielded(tournament, match, rosters))
      await sendIfDealt(this.commands, game.id, { type: 'change-squad', squad });
  }

  /** The team for which each person has held a seat in a game of the match that has begun. */
  async playedFor({ games }: Match): Promise<Map<string, string>> {
    const begun = games.filter(({ started }) => started).map(({ id }) => id);
    const states = begun.length > 0 ? await this.queries.execute(new GetGameStates(begun)) : [];
    return new Map(
      states.flatMap(({ game: { fixture, seats, formerSeats } }) =>
        [...formerSeats, ...seats].flatMap(({ person, team }) => {
          const colour = COLOURS.find((one) => one === team);
          return fixture && colour ? [[person, fixture.squads[colour].id] as const] : [];
        }),
      ),
    );
  }

  /** Whoever has played for one side, or has agreed to, stays out of the other even if they join its roster. */
  private async fielded(tournament: string, match: Match, rosters: readonly Squad[]): Promise<Squad[]> {
    const sides = [match.home, match.away];
    const borrowed = (await borrowedIn(this.db, tournament, match.number)).map(
      ({ person, team }) => [person, team] as const,
    );
    const tied = new Map(
      [...borrowed, ...(await this.playedFor(match))].filter(([, team]) => sides.includes(team)),
    );
    return rosters.map((squad) => {
      const mayPlay = (person: string) => (tied.get(person) ?? squad.id) === squad.id;
      const substitutes = borrowed.filter(([, team]) => team === squad.id).map(([person]) => person);
      return {
        ...squad,
        members: [...new Set([...squad.members, ...substitutes])].filter(mayPlay),
        captains: squad.captains.filter(mayPlay),
      };
    });
  }
}

import { Injectable } from '@nestjs/common';
import { type Message, message } from '@tradecraft/contracts';
import { type MergeParticipant, Mergers, type Pair } from '../people/mergers';
import { Database } from '../platform/database';
import type { Merger } from '../platform/holdings';
import { Signals } from '../platform/signals';
import { announceLeague } from './announce';

/** One person has one place in a league, and one sign-up waiting. */
@Injectable()
export class MergedPlaces implements MergeParticipant {
  constructor(
    private readonly db: Database,
    private readonly signals: Signals,
    mergers: Mergers,
  ) {
    mergers.add(this);
  }

  async belongings(person: string): Promise<Message[]> {
    const { places, roles, signUps } = await this.partsOf(person);
    return [
      ...places.map(({ role, team, league }) =>
        message('account.merger.brings.place', { role, team, league }),
      ),
      ...roles.map(({ role, league }) => message('account.merger.brings.role', { role, league })),
      ...signUps.map(({ team, league }) => message('account.merger.brings.signUp', { team, league })),
    ];
  }

  async obstacles({ from, into }: Pair): Promise<Message[]> {
    const [own, added] = [await this.partsOf(into.id), await this.partsOf(from.id)];
    const inOneLeague = (kind: 'places' | 'signUps') =>
      own[kind].flatMap(({ id, league, team }) =>
        added[kind]
          .filter((other) => other.id === id)
          .map((other) => ({ league, team, otherTeam: other.team })),
      );
    const names = { one: into.name, other: from.name };
    return [
      ...inOneLeague('places').map(({ league, team, otherTeam }) =>
        team === otherTeam
          ? message('account.merger.obstacle.teammates', { ...names, league, team })
          : message('account.merger.obstacle.twoTeams', { ...names, league, team, otherTeam }),
      ),
      ...inOneLeague('signUps').map((teams) => message('account.merger.obstacle.twoSignUps', teams)),
    ];
  }

  async carryOver({ into }: Merger): Promise<void> {
    const { places, roles, signUps } = await this.partsOf(into);
    for (const league of new Set([...places, ...roles, ...signUps].map(({ id }) => id)))
      announceLeague(this.signals, league);
  }

  private async partsOf(person: string) {
    const leagues = this.db
      .selectFrom('leagues')
      .select(['leagues.id', 'leagues.name as league'])
      .orderBy('leagues.name_key');
    return {
      places: await leagues
        .innerJoin('teams', 'teams.league', 'leagues.id')
        .innerJoin('team_members', 'team_members.team', 'teams.id')
        .select(['teams.name as team', 'role'])
        .where('person', '=', person)
        .execute(),
      roles: await leagues
        .innerJoin('grants', 'grants.league', 'leagues.id')
        .select('role')
        .where('person', '=', person)
        .execute(),
      signUps: await leagues
        .innerJoin('sign_ups', 'sign_ups.league', 'leagues.id')
        .select('sign_ups.name as team')
        .where('captain', '=', person)
        .where('status', '=', 'pending')
        .execute(),
    };
  }
}

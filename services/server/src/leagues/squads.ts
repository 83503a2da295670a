import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { type LeagueTeam, type TeamMember, type TeamRef, message } from '@tradecraft/contracts';
import type { Squad } from '@tradecraft/rules';
import { sql, type Selectable } from 'kysely';
import { DescribePeople, GetNames } from '../people/people.messages';
import { Database, type Tables } from '../platform/database';
import { notFound } from '../platform/refusal';
import type { LeagueContext } from './league-access';

export type Member = Selectable<Tables['team_members']>;

export interface Team extends TeamRef {
  members: Member[];
}

export const squadOf = ({ id, name, members }: Team): Squad => ({
  id,
  name,
  members: members.map(({ person }) => person),
  captains: members.filter(({ role }) => role === 'captain').map(({ person }) => person),
});

/** Reads a league's teams. `teams/roster-writer.ts` changes them. */
@Injectable()
export class Squads {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
  ) {}

  /** In order of name. */
  refs(league: string, ids?: readonly string[]): Promise<TeamRef[]> {
    return this.db
      .selectFrom('teams')
      .select(['id', 'name'])
      .where('league', '=', league)
      .$if(ids !== undefined, (query) => query.where(sql<boolean>`id = any(${ids}::uuid[])`))
      .orderBy('name_key')
      .execute();
  }

  async teams(league: string, ids?: readonly string[]): Promise<Team[]> {
    const teams = new Map(
      (await this.refs(league, ids)).map((team): [string, Team] => [team.id, { ...team, members: [] }]),
    );
    const members = await this.db
      .selectFrom('team_members')
      .selectAll()
      .where(sql<boolean>`team = any(${[...teams.keys()]}::uuid[])`)
      .orderBy('position')
      .execute();
    for (const member of members) teams.get(member.team)?.members.push(member);
    return [...teams.values()];
  }

  async team(league: string, id: string): Promise<Team> {
    const [team] = await this.teams(league, [id]);
    if (!team) throw notFound(message('refusal.leagues.noTeam'));
    return team;
  }

  namesIn(teams: readonly Team[]): Promise<(person: string) => string> {
    return this.queries.execute(new GetNames(teams.flatMap((team) => squadOf(team).members)));
  }

  async views({ league, you }: LeagueContext, teams: readonly Team[]): Promise<LeagueTeam[]> {
    const nameOf = await this.namesIn(teams);
    const known = teams.filter(({ id }) => you.moderator || you.team?.id === id);
    const people = await this.queries.execute(
      new DescribePeople(known.flatMap((team) => squadOf(team).members)),
    );

    function memberView({ person: id, role, email }: Member): TeamMember {
      const person = people.get(id);
      if (person?.isPresent === false) return { id, name: nameOf(id), role, erased: true };
      const claim = person && (person.hasSignedIn ? 'claimed' : person.hasClaimLink ? 'link-out' : 'no-link');
      return { id, name: nameOf(id), role, email: you.organiser ? email : undefined, claim };
    }
    return teams.map(({ id, name, members }) => ({
      id,
      name,
      league: league.id,
      members: members.map(memberView),
    }));
  }

  async view(context: LeagueContext, id: string): Promise<LeagueTeam> {
    const [view] = await this.views(context, [await this.team(context.league.id, id)]);
    return view as LeagueTeam;
  }
}

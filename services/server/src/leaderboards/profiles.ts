import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { message, type Profile } from '@tradecraft/contracts';
import { Disclosure } from '../access/disclosure';
import { GetCurrentId, GetNames } from '../people/people.messages';
import { Database } from '../platform/database';
import { notFound } from '../platform/refusal';
import type { Viewer } from '../platform/viewer';
import { Ratings } from './ratings';

/** Of a team or a player, only what lies in leagues that the viewer may watch. With nothing there, they are not found. */
@Injectable()
export class Profiles {
  constructor(
    private readonly db: Database,
    private readonly disclosure: Disclosure,
    private readonly queries: QueryBus,
    private readonly ratings: Ratings,
  ) {}

  async team(viewer: Viewer | null, id: string): Promise<Profile> {
    const [team] = await this.teams(viewer, [id]);
    if (!team) throw notFound(message('refusal.leaderboards.noTeam'));
    return { id, name: team.name, teams: [team], ratings: await this.ratingsOf(viewer, id) };
  }

  async player(viewer: Viewer | null, asked: string): Promise<Profile> {
    const id = await this.queries.execute(new GetCurrentId(asked));
    const places = await this.db.selectFrom('team_members').select('team').where('person', '=', id).execute();
    const teams = await this.teams(
      viewer,
      places.map(({ team }) => team),
    );
    const ratings = (await this.ratingsOf(viewer, id)).filter(({ role }) => role !== 'team');
    if (teams.length + ratings.length === 0 && viewer?.id !== id)
      throw notFound(message('refusal.leaderboards.noPlayer'));
    const nameOf = await this.queries.execute(new GetNames([id]));
    return { id, name: nameOf(id), teams, ratings };
  }

  private async teams(viewer: Viewer | null, ids: string[]): Promise<Profile['teams']> {
    if (ids.length === 0) return [];
    const rows = await this.db
      .selectFrom('teams')
      .innerJoin('leagues', 'leagues.id', 'teams.league')
      .select(['teams.id', 'teams.name', 'league as scope', 'leagues.name as leagueName'])
      .where('teams.id', 'in', ids)
      .where(this.disclosure.isOpenTo(viewer, 'leagues.id'))
      .orderBy('leagues.name_key')
      .execute();
    return rows.map(({ id, name, scope, leagueName }) => ({
      id,
      name,
      league: { id: scope, name: leagueName },
    }));
  }

  private async ratingsOf(viewer: Viewer | null, id: string): Promise<Profile['ratings']> {
    const rows = await this.db
      .selectFrom('ratings')
      .leftJoin('leagues', 'leagues.id', 'ratings.scope')
      .selectAll('ratings')
      .select('leagues.name')
      .where('ratings.id', '=', id)
      // The overall ratings join no league, and are open to all.
      .where(this.disclosure.isOpenTo(viewer, 'leagues.id'))
      .orderBy('leagues.name_key', (order) => order.nullsFirst())
      .orderBy('role', 'desc')
      .execute();
    return Promise.all(
      rows.map(async (row) => {
        const { scope, role, name } = row;
        const figuresOf = await this.ratings.figures(scope, role, [row]);
        return { role, league: name === null ? null : { id: scope, name }, ...figuresOf(row) };
      }),
    );
  }
}

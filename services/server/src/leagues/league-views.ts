import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import {
  type DeviceNotice,
  Id,
  type LeagueListQuery,
  type LeagueSummary,
  type LeagueView,
  type Page,
  type PageQuery,
  type StaffRole,
} from '@tradecraft/contracts';
import { sql } from 'kysely';
import { z } from 'zod';
import { Disclosure } from '../access/disclosure';
import { ListGrants, ListSignIns } from '../people/people.messages';
import { Database } from '../platform/database';
import { readCursor, toPage } from '../platform/paging';
import { contains } from '../platform/search';
import { type Viewer } from '../platform/viewer';
import { calendarPath, LeagueAccess, leagueRef, rulesOf, type LeagueContext } from './league-access';
import { LeagueTournaments } from './leagues.ports';
import type { LeagueRow } from './leagues.tables';
import { pooled } from './pool/pooled';
import { rosterRulesOf } from './roster/roster-rules';
import { Squads } from './squads';

const ByName = z.tuple([z.string().regex(/^[^\0]*$/), Id]);

function summaryOf(league: LeagueRow & { teams: number }, counts: Map<string, number>): LeagueSummary {
  const { description, visibility, teams, created_at: createdAt } = league;
  const tournaments = counts.get(league.id) ?? 0;
  return { ...leagueRef(league), description, visibility, teams, tournaments, createdAt };
}

@Injectable()
export class LeagueViews {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly access: LeagueAccess,
    private readonly disclosure: Disclosure,
    private readonly squads: Squads,
    private readonly tournaments: LeagueTournaments,
  ) {}

  async list(
    viewer: Viewer | null,
    { list, q, cursor, limit }: LeagueListQuery,
  ): Promise<Page<LeagueSummary>> {
    const after = readCursor(cursor, ByName);
    const rows = await this.counted()
      .where(
        list === 'mine'
          ? this.disclosure.belongsTo(viewer, sql.ref('leagues.id'))
          : this.disclosure.isOpenTo(viewer, 'leagues.id'),
      )
      .where(contains('name', q))
      .$if(after !== undefined, (query) =>
        query.where(sql<boolean>`(name_key, id) > (${after?.[0]}, ${after?.[1]})`),
      )
      .orderBy('name_key')
      .orderBy('id')
      .limit(limit + 1)
      .execute();
    const { items, next } = toPage(rows, limit, ({ name_key, id }) => [name_key, id]);
    const counts = await this.tournaments.countIn(items.map(({ id }) => id));
    return { items: items.map((league) => summaryOf(league, counts)), next };
  }

  async show(id: string, viewer: Viewer | null): Promise<LeagueView> {
    return this.view(await this.access.open(id, viewer));
  }

  async view(context: LeagueContext): Promise<LeagueView> {
    const league = await this.counted().where('id', '=', context.league.id).executeTakeFirstOrThrow();
    const grants = await this.queries.execute(new ListGrants(league.id));
    const path = league.sign_up_token && `/join#${league.sign_up_token}`;
    return {
      ...summaryOf(league, await this.tournaments.countIn([league.id])),
      language: league.language,
      mode: league.mode,
      pack: league.pack,
      preset: league.preset,
      ruleChanges: league.rules,
      rules: rulesOf(league),
      rosterRules: rosterRulesOf(league),
      awaitingApproval: context.you.organiser ? await this.awaitingApproval(league.id) : undefined,
      staff: grants.map(({ person, role }) => ({ ...person, role: role as StaffRole })),
      you: context.you,
      calendarPath: calendarPath({ ...context, league }),
      signUps: context.you.organiser ? { path, pending: league.pending } : undefined,
    };
  }

  async devices({ league }: LeagueContext, { cursor, limit }: PageQuery): Promise<Page<DeviceNotice>> {
    const teams = await this.squads.teams(league.id);
    const teamOf = new Map(
      teams.flatMap(({ id, name, members }) => members.map(({ person }) => [person, { id, name }] as const)),
    );
    const signIns = await this.queries.execute(
      new ListSignIns([...teamOf.keys()], limit + 1, readCursor(cursor, z.int())),
    );
    const { items, next } = toPage(signIns, limit, ({ position }) => position);
    const notices = items.flatMap(({ person, at, number }) => {
      const team = teamOf.get(person.id);
      return team ? [{ person, team, at, number }] : [];
    });
    return { items: notices, next };
  }

  private async awaitingApproval(league: string): Promise<LeagueView['awaitingApproval']> {
    const { rows } = await sql<{ rosterChanges: number; pool: number }>`select
      (select count(*) from roster_changes where league = ${league} and status = 'pending') as "rosterChanges",
      (select count(*) from ${pooled(this.db).where('league', '=', league).where('approved', '=', false).as('waiting')}) as pool
    `.execute(this.db);
    return rows[0];
  }

  private counted() {
    return this.db
      .selectFrom('leagues')
      .selectAll()
      .select([
        sql<number>`(select count(*) from teams where league = leagues.id)`.as('teams'),
        sql<number>`(select count(*) from sign_ups where league = leagues.id and status = 'pending')`.as(
          'pending',
        ),
      ]);
  }
}

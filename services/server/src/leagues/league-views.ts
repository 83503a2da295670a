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
import { ListGrants, ListSignIns } from '../people/people.messages';
import { Database } from '../platform/database';
import { readCursor, toPage } from '../platform/paging';
import { isAdmin, type Viewer } from '../platform/viewer';
import { calendarPath, LeagueAccess, leagueRef, rulesOf, type Visit } from './league-access';
import type { LeagueRow } from './leagues.tables';
import { nameHas } from './search';
import { Squads } from './squads';

const ByName = z.tuple([z.string().regex(/^[^\0]*$/), Id]);

function summaryOf(league: LeagueRow & { teams: number; tournaments: number }): LeagueSummary {
  const { description, visibility, teams, tournaments, created_at: createdAt } = league;
  return { ...leagueRef(league), description, visibility, teams, tournaments, createdAt };
}

@Injectable()
export class LeagueViews {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly access: LeagueAccess,
    private readonly squads: Squads,
  ) {}

  async list(
    viewer: Viewer | null,
    { list, q, cursor, limit }: LeagueListQuery,
  ): Promise<Page<LeagueSummary>> {
    const after = readCursor(cursor, ByName);
    const runs = viewer?.grants.flatMap(({ league }) => league ?? []) ?? [];
    const isMine = sql<boolean>`(id = any(${runs}::uuid[])
      or id in (select league from team_members where person = ${viewer?.id ?? null}))`;
    const rows = await this.counted()
      .where(
        list === 'mine' ? isMine : sql<boolean>`(visibility = 'public' or ${isAdmin(viewer)} or ${isMine})`,
      )
      .where(nameHas(q))
      .$if(after !== undefined, (query) =>
        query.where(sql<boolean>`(name_key, id) > (${after?.[0]}, ${after?.[1]})`),
      )
      .orderBy('name_key')
      .orderBy('id')
      .limit(limit + 1)
      .execute();
    const { items, next } = toPage(rows, limit, ({ name_key, id }) => [name_key, id]);
    return { items: items.map(summaryOf), next };
  }

  async show(id: string, viewer: Viewer | null): Promise<LeagueView> {
    return this.view(await this.access.open(id, viewer));
  }

  async view(visit: Visit): Promise<LeagueView> {
    const league = await this.counted().where('id', '=', visit.league.id).executeTakeFirstOrThrow();
    const grants = await this.queries.execute(new ListGrants(league.id));
    const path = league.sign_up_token && `/join#${league.sign_up_token}`;
    return {
      ...summaryOf(league),
      mode: league.mode,
      pack: league.pack,
      preset: league.preset,
      ruleChanges: league.rules,
      rules: rulesOf(league),
      staff: grants.map(({ person, role }) => ({ ...person, role: role as StaffRole })),
      you: visit.you,
      calendarPath: calendarPath({ ...visit, league }),
      signUps: visit.you.organiser ? { path, pending: league.pending } : undefined,
    };
  }

  async devices({ league }: Visit, { cursor, limit }: PageQuery): Promise<Page<DeviceNotice>> {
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

  private counted() {
    return this.db
      .selectFrom('leagues')
      .selectAll()
      .select([
        sql<number>`(select count(*) from teams where league = leagues.id)`.as('teams'),
        sql<number>`(select count(*) from tournaments where league = leagues.id)`.as('tournaments'),
        sql<number>`(select count(*) from sign_ups where league = leagues.id and status = 'pending')`.as(
          'pending',
        ),
      ]);
  }
}

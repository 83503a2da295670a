import { Injectable } from '@nestjs/common';
import {
  changeRules,
  LEAGUE_PRESET_RULES,
  type LeagueRef,
  type LeagueViewer,
  message,
  type Ruleset,
  type RulesetChanges,
} from '@tradecraft/contracts';
import { createHmac } from 'node:crypto';
import { isLeagueOpen } from '../access/disclosure';
import { Database } from '../platform/database';
import { forbidden, notFound } from '../platform/refusal';
import { API_PREFIX } from '../platform/route';
import { SharedReads } from '../platform/shared-reads';
import { authorityIn, type Viewer } from '../platform/viewer';
import type { LeagueRow } from './leagues.tables';
import { pooled } from './pool/pooled';
import { Rosters } from './rosters';

/** A caller who has been let into a league, and what they are there. */
export interface LeagueContext {
  league: LeagueRow;
  viewer: Viewer | null;
  you: LeagueViewer;
}

export type Rank = 'organiser' | 'moderator';

export const leagueRef = ({ id, name, time_zone }: LeagueRow): LeagueRef => ({
  id,
  name,
  timeZone: time_zone,
});

export const rulesOf = ({ preset, rules }: LeagueRow, ofTournament?: RulesetChanges): Ruleset =>
  changeRules(changeRules(LEAGUE_PRESET_RULES[preset], rules), ofTournament);

/** A calendar program has no session, so a private league's feed takes a key that names its owner. */
export const calendarKey = ({ secret }: LeagueRow, person: string): string =>
  `${person}.${createHmac('sha256', secret).update(person).digest('base64url')}`;

export function calendarPath({ league, viewer }: LeagueContext, filter: Record<string, string> = {}): string {
  const key = league.visibility === 'private' && viewer ? { key: calendarKey(league, viewer.id) } : undefined;
  const query = new URLSearchParams({ ...filter, ...key }).toString();
  return `${API_PREFIX}/leagues/${league.id}/calendar.ics${query && '?'}${query}`;
}

export function requireRank({ you }: LeagueContext, rank: Rank): void {
  if (!you[rank]) {
    throw forbidden(message('refusal.leagues.needsRank', { rank }));
  }
}

export const isCaptainOf = ({ you }: LeagueContext, team: string | null) =>
  you.team?.id === team && you.team.role === 'captain';

export function requireCaptain(context: LeagueContext, team: string): void {
  if (!context.you.organiser && !isCaptainOf(context, team))
    throw forbidden(message('refusal.leagues.organiserOrCaptain'));
}

/** Every route gets to a league through here. */
@Injectable()
export class LeagueAccess {
  private readonly rows = new SharedReads((id: string) =>
    this.db.selectFrom('leagues').selectAll().where('id', '=', id).executeTakeFirst(),
  );

  constructor(
    private readonly db: Database,
    private readonly rosters: Rosters,
  ) {}

  /** A private league is answered like one that doesn't exist. */
  async open(id: string, viewer: Viewer | null, rank?: Rank): Promise<LeagueContext> {
    const context = await this.admit(id, viewer);
    if (!context) throw notFound(message('refusal.access.noLeague'));
    if (rank) requireRank(context, rank);
    return context;
  }

  async admit(id: string, viewer: Viewer | null): Promise<LeagueContext | undefined> {
    const league = await this.row(id);
    return league && this.contextOf(league, viewer);
  }

  /** In the order in which they joined. */
  async playedInBy(viewer: Viewer): Promise<LeagueContext[]> {
    const leagues = await this.db
      .selectFrom('team_members')
      .innerJoin('leagues', 'leagues.id', 'team_members.league')
      .selectAll('leagues')
      .where('person', '=', viewer.id)
      .orderBy('position')
      .execute();
    const contexts = await Promise.all(leagues.map((league) => this.contextOf(league, viewer)));
    return contexts.filter((context) => context !== undefined);
  }

  row(id: string): Promise<LeagueRow | undefined> {
    return this.rows.get(id);
  }

  async teamOf(league: LeagueRow, person: string): Promise<LeagueViewer['team']> {
    return (await this.rosters.of(league)).places.get(person) ?? null;
  }

  async isInPool(league: LeagueRow, person: string): Promise<boolean> {
    const entry = pooled(this.db).where('league', '=', league.id).where('person', '=', person);
    return (await entry.where('approved', '=', true).executeTakeFirst()) !== undefined;
  }

  private async contextOf(league: LeagueRow, viewer: Viewer | null): Promise<LeagueContext | undefined> {
    const team = viewer && (await this.teamOf(league, viewer.id));
    const known = { id: league.id, isPrivate: league.visibility === 'private', playsIn: !!team };
    if (!isLeagueOpen(viewer, known) && !(viewer && (await this.isInPool(league, viewer.id))))
      return undefined;
    const authority = authorityIn(viewer, league.id);
    return {
      league,
      viewer,
      you: { organiser: authority === 'organiser', moderator: authority !== undefined, team },
    };
  }
}

import { Injectable } from '@nestjs/common';
import { startProblem, UNPLANNED } from '@tradecraft/competition';
import {
  LEAGUE_LIMITS,
  type Message,
  message,
  MINUTE_MS,
  type SeasonDraft,
  type SeasonSummary,
  type SeasonTeam,
  type SeasonView,
} from '@tradecraft/contracts';
import { createHash } from 'node:crypto';
import type { LeagueContext } from '../leagues/league-access';
import type { LeagueRow } from '../leagues/leagues.tables';
import { Squads } from '../leagues/squads';
import { Database } from '../platform/database';
import { render } from '../platform/i18n';
import { notFound, Refusal } from '../platform/refusal';
import { type SheetContext, TournamentAccess } from '../tournaments/tournament-access';
import { decided } from '../tournaments/tournament-streams';
import { summaryOf } from '../tournaments/views/progress.view';
import { finalPlaces, lineUpOf } from './line-up';
import { openingsOf } from './season-copy';
import type { SeasonRow } from './seasons.tables';

export const teamsOf = (lineUp: readonly SeasonTeam[], level: number) =>
  lineUp.filter(({ division }) => division === level + 1).map(({ id }) => id);

export const isOver = ({ sheet }: SheetContext) => ['finished', 'cancelled'].includes(sheet.outline.status);

function whyUnsettled(context: SheetContext): Message[] {
  const tournament = context.row.name;
  if (!isOver(context)) return [message('refusal.clubs.lastNotOver', { tournament })];
  const isProvisional = context.sheet.matches.some(({ result }) => result?.provisional);
  return isProvisional ? [message('refusal.clubs.lastProvisional', { tournament })] : [];
}

/** Tries the division's first steps on a tournament that is stored nowhere. */
function whyUnplayable(
  { time_zone: timeZone }: LeagueRow,
  { plan }: SeasonRow,
  teams: string[],
): Message | undefined {
  try {
    const planned = decided(UNPLANNED, { type: 'plan', plan, timeZone }).after;
    return startProblem(decided(planned, { type: 'enter-teams', teams }).after, 1, teams.length);
  } catch (error) {
    if (error instanceof Refusal) return error.detail;
    throw error;
  }
}

/** A draft can wait for weeks, and its rounds would then all fall due at once. */
function whyTooLate({ time_zone: zone }: LeagueRow, { plan }: SeasonRow): Message[] {
  const [opensAt = Infinity] = openingsOf(plan, zone);
  const windowMs = (plan.stages[0]?.schedule?.windowMinutes ?? 0) * MINUTE_MS;
  return opensAt + windowMs < Date.now() ? [message('refusal.clubs.firstRoundPast')] : [];
}

function summaryFrom(season: SeasonRow, contexts: readonly SheetContext[]): SeasonSummary {
  const { id, name, promoted } = season;
  const own = season.divisions.map(({ tournament }) => contexts.find(({ row }) => row.id === tournament));
  const begun = own.every((context) => !context || isOver(context)) ? 'finished' : 'running';
  return {
    id,
    name,
    promoted,
    status: season.started_at === null ? 'draft' : begun,
    divisions: season.divisions.map((division, level) => {
      const context = own[level];
      return { name: division.name, tournament: context ? summaryOf(context, context.row) : null };
    }),
  };
}

@Injectable()
export class SeasonViews {
  constructor(
    private readonly db: Database,
    private readonly squads: Squads,
    private readonly tournaments: TournamentAccess,
  ) {}

  /** The newest first. */
  rows(league: string): Promise<SeasonRow[]> {
    return this.db
      .selectFrom('seasons')
      .selectAll()
      .where('league', '=', league)
      .orderBy('started_at', (order) => order.desc().nullsFirst())
      .execute();
  }

  find(league: string, id: string): Promise<SeasonRow> {
    return this.db
      .selectFrom('seasons')
      .selectAll()
      .where((row) => row.and({ league, id }))
      .executeTakeFirstOrThrow(() => notFound(message('refusal.clubs.noSeason')));
  }

  /** Its divisions with their tournaments, as far as the viewer may know them. One that was deleted is left out. */
  async played(inLeague: LeagueContext, { divisions }: SeasonRow) {
    const contexts = await this.tournaments.readAll(
      inLeague,
      divisions.flatMap(({ tournament }) => tournament ?? []),
    );
    return divisions.flatMap(({ name, tournament }) =>
      contexts.filter(({ row }) => row.id === tournament).map((context) => ({ name, context })),
    );
  }

  async list(inLeague: LeagueContext): Promise<SeasonSummary[]> {
    const seasons = await this.rows(inLeague.league.id);
    const ids = seasons.flatMap(({ divisions }) => divisions.flatMap(({ tournament }) => tournament ?? []));
    const contexts = await this.tournaments.readAll(inLeague, ids);
    return seasons.map((season) => summaryFrom(season, contexts));
  }

  async view(inLeague: LeagueContext, id: string): Promise<SeasonView> {
    const season = await this.find(inLeague.league.id, id);
    if (season.started_at === null)
      return { ...summaryFrom(season, []), draft: await this.draft(inLeague, season) };
    return summaryFrom(
      season,
      (await this.played(inLeague, season)).map(({ context }) => context),
    );
  }

  async draft(inLeague: LeagueContext, season: SeasonRow): Promise<SeasonDraft> {
    const { league } = inLeague;
    const last = season.follows ? await this.find(league.id, season.follows) : undefined;
    const played = last ? await this.played(inLeague, last) : [];
    const choices = await this.db
      .selectFrom('season_teams')
      .selectAll()
      .where('season', '=', season.id)
      .execute();
    const teams = lineUpOf(
      season,
      await this.squads.refs(league.id),
      new Map(choices.map((choice) => [choice.team, choice])),
      last && {
        promoted: last.promoted,
        divisions: played.map(({ name, context }) => ({ name, places: finalPlaces(context.sheet) })),
      },
    );
    const problems = [
      ...played.flatMap(({ context }) => whyUnsettled(context)),
      ...season.divisions.flatMap(({ name: division }, level) => {
        const problem = whyUnplayable(league, season, teamsOf(teams, level));
        return problem ? [message('refusal.clubs.inDivision', { division, problem })] : [];
      }),
      ...whyTooLate(league, season),
      ...(await this.whyNoRoom(season)),
    ];
    const places = JSON.stringify(season.divisions.map((_, level) => teamsOf(teams, level)));
    return {
      follows: last
        ? { id: last.id, name: last.name, isOver: played.every(({ context }) => isOver(context)) }
        : null,
      plan: season.plan,
      rules: season.rules,
      keepsSilent: season.keeps_silent,
      teams,
      problems: problems.map(render),
      preview: createHash('sha256').update(places).digest('base64url'),
    };
  }

  private async whyNoRoom({ league, divisions }: SeasonRow): Promise<Message[]> {
    const earlier = await this.db
      .selectFrom('tournaments')
      .select('id')
      .where('league', '=', league)
      .execute();
    const most = LEAGUE_LIMITS.tournaments;
    return earlier.length + divisions.length > most
      ? [message('refusal.tournaments.tooManyTournaments', { most })]
      : [];
  }
}

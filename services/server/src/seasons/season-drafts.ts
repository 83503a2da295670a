import { Injectable } from '@nestjs/common';
import { UNPLANNED } from '@tradecraft/competition';
import {
  type AdoptedSeason,
  message,
  type NewSeason,
  type SeasonChanges,
  type SeasonPlacements,
} from '@tradecraft/contracts';
import { foldWord } from '@tradecraft/words';
import { sql } from 'kysely';
import { randomUUID } from 'node:crypto';
import { announceLeague } from '../leagues/announce';
import type { LeagueContext } from '../leagues/league-access';
import { Squads } from '../leagues/squads';
import { Database, type Trx } from '../platform/database';
import { Notifier } from '../platform/notifier';
import { notFound, Refusal } from '../platform/refusal';
import { Signals } from '../platform/signals';
import { TournamentAccess } from '../tournaments/tournament-access';
import { TournamentPlanner } from '../tournaments/tournament-planner';
import { decided } from '../tournaments/tournament-streams';
import { nextName, openingsOf, planAfter } from './season-copy';
import { questionFor, subjectOf } from './season-notices';
import { isOver, SeasonViews } from './season-views';
import type { SeasonRow } from './seasons.tables';

type Settings = Pick<SeasonRow, 'name' | 'promoted' | 'divisions' | 'plan' | 'rules'> & Partial<SeasonRow>;

export const hasStarted = ({ name: season }: Pick<SeasonRow, 'name'>) =>
  new Refusal(409, 'already-started', message('refusal.clubs.seasonStarted', { season }));

const repeatIn = <Item>(items: readonly Item[], keyOf: (item: Item) => string) => {
  const seen = new Set<string>();
  return items.find((item) => seen.size === seen.add(keyOf(item)).size);
};

function refuseSameNames(divisions: readonly { name: string }[]): void {
  const name = repeatIn(divisions, (division) => foldWord(division.name))?.name;
  if (name) throw new Refusal(422, 'name-taken', message('refusal.clubs.sameDivisionName', { name }));
}

const twoDivisions = (name: string) =>
  new Refusal(422, 'two-divisions', message('refusal.clubs.twoDivisions', { name }));

/** Holds off the start, and every other change to the draft, until the transaction ends. */
export async function lockDraft(trx: Trx, id: string): Promise<SeasonRow> {
  const season = await trx
    .selectFrom('seasons')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow(() => notFound(message('refusal.clubs.noSeason')));
  if (season.started_at !== null) throw hasStarted(season);
  return season;
}

/** Prepares a season: its divisions, its plan, and who plays where. */
@Injectable()
export class SeasonDrafts {
  constructor(
    private readonly db: Database,
    private readonly notifier: Notifier,
    private readonly planner: TournamentPlanner,
    private readonly signals: Signals,
    private readonly squads: Squads,
    private readonly tournaments: TournamentAccess,
    private readonly views: SeasonViews,
  ) {}

  async create({ league }: LeagueContext, { divisions, ...settings }: NewSeason): Promise<string> {
    const places = divisions.flatMap(({ teams }, level) =>
      teams.map((team) => ({ team, division: level + 1 })),
    );
    await this.planner.refuseStrangers(
      league.id,
      places.map(({ team }) => team),
    );
    const twice = repeatIn(places, ({ team }) => team);
    if (twice) throw twoDivisions((await this.squads.team(league.id, twice.team)).name);
    decided(UNPLANNED, { type: 'plan', plan: settings.plan, timeZone: league.time_zone });

    const names = divisions.map(({ name }) => ({ name }));
    return this.insert(league.id, { ...settings, divisions: names }, async (trx, season) => {
      if (places.length > 0)
        await trx
          .insertInto('season_teams')
          .values(places.map((place) => ({ ...place, season })))
          .execute();
    });
  }

  /** Tournaments that were made one by one become a season, so that the next can follow from them. */
  async adopt(inLeague: LeagueContext, season: AdoptedSeason): Promise<string> {
    const { league } = inLeague;
    const contexts = await this.tournaments.readAll(
      inLeague,
      season.divisions.map(({ tournament }) => tournament),
    );
    const taken = (await this.views.rows(league.id)).flatMap(({ divisions }) => divisions);
    const own = season.divisions.map(({ tournament: id }) => {
      const context = contexts.find(({ row }) => row.id === id);
      if (!context) throw new Refusal(422, 'no-such-tournament', message('refusal.tournaments.noTournament'));
      if (taken.some(({ tournament }) => tournament === id))
        throw new Refusal(
          409,
          'in-a-season',
          message('refusal.clubs.inASeason', { tournament: context.row.name }),
        );
      return context;
    });
    const twice = repeatIn(own, ({ row }) => row.id);
    if (twice) throw twoDivisions(twice.row.name);
    const { sheet, row } = own[0] as (typeof own)[number];
    return this.insert(league.id, {
      ...season,
      plan: sheet.outline.plan,
      rules: row.rules,
      started_at: row.created_at,
    });
  }

  /** The plan is the top division's as it stands, so what was changed in mid-season is kept. */
  async copyLast(inLeague: LeagueContext, name?: string): Promise<string> {
    const { league } = inLeague;
    const last = (await this.views.rows(league.id)).find(({ started_at }) => started_at !== null);
    if (!last) throw new Refusal(409, 'no-season', message('refusal.clubs.noLastSeason'));
    const played = await this.views.played(inLeague, last);
    const top = played[0]?.context;
    const stillDue = played
      .filter(({ context }) => !isOver(context))
      .flatMap(
        ({
          context: {
            sheet: { outline },
          },
        }) => [
          ...openingsOf(outline.plan, league.time_zone),
          ...outline.stages.flatMap(({ rounds }) => rounds.map(({ startsAt }) => startsAt ?? 0)),
        ],
      );
    const teams = await this.squads.teams(league.id);
    const veterans = new Set(
      played.flatMap(({ context }) => context.sheet.outline.entrants.map(({ id }) => id)),
    );
    const copy = {
      name: name ?? nextName(last.name),
      follows: last.id,
      promoted: last.promoted,
      divisions: (top ? played : last.divisions).map((division) => ({ name: division.name })),
      plan: planAfter(
        top?.sheet.outline.plan ?? last.plan,
        league.time_zone,
        Math.max(Date.now(), ...stillDue),
      ),
      rules: top?.row.rules ?? last.rules,
      keeps_silent: last.keeps_silent,
    };
    return this.insert(league.id, copy, (trx, id) =>
      this.notifier.notify(
        trx,
        teams.map((team) => questionFor(league, { id, name: copy.name }, team, veterans.has(team.id))),
      ),
    );
  }

  async change({ league }: LeagueContext, { id }: SeasonRow, changes: SeasonChanges): Promise<void> {
    const { name, promoted, ...ofDraft } = changes;
    const { plan, rules, keepsSilent } = ofDraft;
    const divisions = ofDraft.divisions?.map((division) => ({ name: division }));
    refuseSameNames(divisions ?? []);
    if (plan) decided(UNPLANNED, { type: 'plan', plan, timeZone: league.time_zone });
    await this.inTransaction(league.id, async (trx) => {
      if (Object.keys(ofDraft).length > 0) await lockDraft(trx, id);
      const [inOrder, planned, ruled] = [divisions, plan, rules].map(
        (value) => value && JSON.stringify(value),
      );
      await trx
        .updateTable('seasons')
        .set({
          id,
          name,
          promoted,
          divisions: inOrder,
          plan: planned,
          rules: ruled,
          keeps_silent: keepsSilent,
        })
        .where('id', '=', id)
        .execute();
    });
  }

  /** An answer of no also ends an organiser's placing, since nobody can be made to play. */
  async answer({ id: season, league }: SeasonRow, team: string, plays: boolean): Promise<void> {
    await this.squads.team(league, team);
    await this.inTransaction(league, async (trx) => {
      await lockDraft(trx, season);
      await trx
        .insertInto('season_teams')
        .values({ season, team, plays })
        .onConflict((conflict) =>
          conflict.columns(['season', 'team']).doUpdateSet(plays ? { plays } : { plays, division: null }),
        )
        .execute();
      await this.notifier.settle(trx, [subjectOf(season, team)]);
    });
  }

  async place({ id: season, league }: SeasonRow, { teams }: SeasonPlacements): Promise<void> {
    await this.planner.refuseStrangers(
      league,
      teams.map(({ team }) => team),
    );
    const places = [...new Map(teams.map((place) => [place.team, { ...place, season }])).values()];
    await this.inTransaction(league, async (trx) => {
      const { divisions } = await lockDraft(trx, season);
      const division = Math.max(0, ...places.map((place) => place.division ?? 0));
      if (division > divisions.length)
        throw new Refusal(422, 'no-such-division', message('refusal.clubs.noDivision', { division }));
      if (places.length === 0) return;
      await trx
        .insertInto('season_teams')
        .values(places)
        .onConflict((conflict) =>
          conflict.columns(['season', 'team']).doUpdateSet({ division: sql`excluded.division` }),
        )
        .execute();
    });
  }

  async discard({ id, league }: SeasonRow): Promise<void> {
    const teams = await this.squads.refs(league);
    await this.inTransaction(league, async (trx) => {
      await lockDraft(trx, id);
      await this.notifier.settle(
        trx,
        teams.map((team) => subjectOf(id, team.id)),
      );
      await trx.deleteFrom('seasons').where('id', '=', id).execute();
    });
  }

  private async insert(
    league: string,
    { divisions, plan, rules, ...settings }: Settings,
    also?: (trx: Trx, season: string) => Promise<void>,
  ): Promise<string> {
    refuseSameNames(divisions);
    const id = randomUUID();
    const json = {
      divisions: JSON.stringify(divisions),
      plan: JSON.stringify(plan),
      rules: JSON.stringify(rules),
    };
    await this.inTransaction(league, async (trx) => {
      await trx
        .insertInto('seasons')
        .values({ id, league, keeps_silent: true, created_at: Date.now(), ...settings, ...json })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirstOrThrow(() => new Refusal(409, 'has-draft', message('refusal.clubs.hasDraft')));
      await also?.(trx, id);
    });
    return id;
  }

  private async inTransaction(league: string, write: (trx: Trx) => Promise<void>): Promise<void> {
    await this.db.transaction().execute(write);
    announceLeague(this.signals, league);
  }
}

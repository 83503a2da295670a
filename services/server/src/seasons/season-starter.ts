import { Injectable } from '@nestjs/common';
import { teamRatings } from '@tradecraft/competition';
import { message } from '@tradecraft/contracts';
import { deriveId } from '@tradecraft/event-store';
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { announceLeague } from '../leagues/announce';
import { LeagueAccess, type LeagueContext } from '../leagues/league-access';
import { Squads } from '../leagues/squads';
import { Database, type Trx } from '../platform/database';
import { inLanguage, t } from '../platform/i18n';
import { log } from '../platform/log';
import { Notifier } from '../platform/notifier';
import { Refusal } from '../platform/refusal';
import { Signals } from '../platform/signals';
import { TaskRunner } from '../platform/tasks/task-runner';
import { Tasks } from '../platform/tasks/tasks';
import { asSpectator } from '../tournaments/tournament-access';
import { TournamentPlanner } from '../tournaments/tournament-planner';
import { TournamentStreams } from '../tournaments/tournament-streams';
import { hasStarted, lockDraft } from './season-drafts';
import { placementOf, subjectOf } from './season-notices';
import { SeasonViews, teamsOf } from './season-views';
import type { SeasonRow } from './seasons.tables';

interface Opening {
  league: string;
  /** Of each division, in order of seed. */
  teams: string[][];
}

declare module '../platform/tasks/tasks' {
  interface TaskKinds {
    /** Its key is a season's id. */
    'open-divisions': Opening;
  }
}

/** The request opens the divisions itself. The task only finishes what a node that stopped has left. */
const TAKE_OVER_AFTER_MS = 30_000;

const previewChanged = () => new Refusal(409, 'preview-changed', message('refusal.clubs.previewChanged'));

const choicesOf = (db: Database | Trx, season: string) =>
  db.selectFrom('season_teams').selectAll().where('season', '=', season).orderBy('team').execute();

/** Turns a draft into one tournament for each division. */
@Injectable()
export class SeasonStarter {
  constructor(
    runner: TaskRunner,
    private readonly access: LeagueAccess,
    private readonly db: Database,
    private readonly notifier: Notifier,
    private readonly planner: TournamentPlanner,
    private readonly signals: Signals,
    private readonly squads: Squads,
    private readonly streams: TournamentStreams,
    private readonly tasks: Tasks,
    private readonly views: SeasonViews,
  ) {
    runner.handle('open-divisions', ({ key, data }) => this.takeOver(key, data));
  }

  async start(inLeague: LeagueContext, season: SeasonRow, seen?: string): Promise<void> {
    if (season.started_at !== null) throw hasStarted(season);
    const choices = await choicesOf(this.db, season.id);
    const draft = await this.views.draft(inLeague, season);
    if (seen !== undefined && seen !== draft.preview) throw previewChanged();
    if (draft.problems.length > 0)
      throw new Refusal(409, 'cannot-start', message('verbatim', { text: draft.problems.join(' ') }));

    const divisions = season.divisions.map(({ name }) => ({ name, tournament: randomUUID() }));
    const data = { league: season.league, teams: divisions.map((_, level) => teamsOf(draft.teams, level)) };
    const teams = await this.squads.teams(season.league);
    const notices = teams.flatMap((team) => {
      const division = divisions[data.teams.findIndex((own) => own.includes(team.id))];
      return division ? [placementOf(season.league, season, team, division.name)] : [];
    });
    await this.db.transaction().execute(async (trx) => {
      const now = [await lockDraft(trx, season.id), await choicesOf(trx, season.id)];
      if (!isDeepStrictEqual(now, [season, choices])) throw previewChanged();
      await trx
        .updateTable('seasons')
        .set({ divisions: JSON.stringify(divisions), started_at: Date.now() })
        .where('id', '=', season.id)
        .execute();
      const dueAt = Date.now() + TAKE_OVER_AFTER_MS;
      await this.tasks.schedule(trx, { kind: 'open-divisions', key: season.id, data, dueAt });
      await this.notifier.settle(
        trx,
        teams.map(({ id }) => subjectOf(season.id, id)),
      );
      await this.notifier.notify(trx, notices);
    });
    await this.open(inLeague, { ...season, divisions }, data.teams);
  }

  private async takeOver(id: string, { league: leagueId, teams }: Opening): Promise<undefined> {
    const league = await this.access.row(leagueId);
    if (!league) return;
    await this.open(asSpectator(league), await this.views.find(leagueId, id), teams).catch((err: unknown) => {
      if (!(err instanceof Refusal)) throw err;
      log.warn({ err, season: id }, "A season's division could not be opened");
    });
  }

  private async open(inLeague: LeagueContext, season: SeasonRow, teams: string[][]): Promise<void> {
    const { league, viewer } = inLeague;
    const { plan, rules, divisions } = season;
    const ratingOf = teamRatings(
      (await this.streams.ofLeague(league.id)).map(({ tournament }) => tournament),
    );
    for (const [level, { name: division, tournament: id = '' }] of divisions.entries()) {
      const own = teams[level] ?? [];
      const name =
        divisions.length > 1
          ? inLanguage(league.language, () => t('seasons.tournamentName', { season: season.name, division }))
          : season.name;
      // A stream with no row that has been cancelled is a tournament that an organiser has deleted since.
      if (!(await this.streams.find(id)) && !(await this.streams.load(id)).cancelled)
        await this.planner.create(inLeague, { name, plan, rules, teams: own }, id);

      const stored = await this.streams.find(id);
      if (!stored || plan.checkIn || (await this.streams.load(id)).stages.length > 0) continue;
      const ratings = Object.fromEntries(own.map((team) => [team, ratingOf(team)]));
      const meta = { commandId: deriveId(league.secret, 'season-start', id), actor: viewer?.id ?? null };
      await this.streams.send(stored, meta, () => ({ type: 'start-stage', stage: 1, ratings }));
    }
    announceLeague(this.signals, league.id);
  }
}

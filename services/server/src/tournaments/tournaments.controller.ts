import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { wipedBy } from '@tradecraft/competition';
import { CorrectionRequest, Id, TournamentChanges, TournamentView, message } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { z } from 'zod';
import { settingsIn } from '../audit/settings';
import { Database } from '../platform/database';
import { readCursor, toPage } from '../platform/paging';
import { type Call, Route } from '../platform/route';
import { contains } from '../platform/search';
import type { Viewer } from '../platform/viewer';
import { RecordAudit } from '../audit/audit.messages';
import { Audited, changing } from '../audit/audited';
import { LeagueAccess } from '../leagues/league-access';
import { GetTournament, SendTournamentCommand } from './tournaments.messages';
import { decided, TournamentStreams } from './tournament-streams';
import { tournamentEntry } from './audit-entries';
import { TournamentPlanner } from './tournament-planner';
import { TournamentAccess } from './tournament-access';
import { correctionPreview } from './views/correction.view';
import { planPreview } from './views/plan.view';
import { summaryOf } from './views/progress.view';

const ByTime = z.tuple([z.int(), Id]);

@Controller()
export class TournamentsController {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly access: LeagueAccess,
    private readonly planner: TournamentPlanner,
    private readonly tournaments: TournamentAccess,
    private readonly streams: TournamentStreams,
  ) {}

  @Route('GET /leagues/:league/tournaments')
  async list({
    viewer,
    params: { league },
    query: { q, cursor, limit },
  }: Call<'GET /leagues/:league/tournaments'>) {
    const inLeague = await this.access.open(league, viewer);
    const [at, id] = readCursor(cursor, ByTime) ?? [Number.MAX_SAFE_INTEGER, null];
    const rows = await this.db
      .selectFrom('tournaments')
      .select(['id', 'created_at'])
      .where('league', '=', league)
      .where(contains('name', q))
      .where(sql<boolean>`(created_at, id) < (${at}, ${id})`)
      .orderBy('created_at', 'desc')
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .execute();
    const { items, next } = toPage(rows, limit, (row) => [row.created_at, row.id]);
    const contexts = await this.tournaments.readAll(
      inLeague,
      items.map((row) => row.id),
    );
    const summaries = new Map(contexts.map((context) => [context.row.id, summaryOf(context, context.row)]));
    return { items: items.flatMap((row) => summaries.get(row.id) ?? []), next };
  }

  @Route('POST /leagues/:league/tournaments')
  @Audited<TournamentView>((planned) =>
    tournamentEntry(planned, 'tournament-planned', message('audit.tournamentPlanned')),
  )
  async create({ viewer, params: { league }, body: tournament }: Call<'POST /leagues/:league/tournaments'>) {
    return this.view(
      viewer,
      await this.planner.create(await this.access.open(league, viewer, 'organiser'), tournament),
    );
  }

  @Route('GET /tournaments/:id')
  show({ viewer, params: { id } }: Call<'GET /tournaments/:id'>) {
    return this.view(viewer, id);
  }

  @Route('PATCH /tournaments/:id')
  @Audited<TournamentView, TournamentChanges>((changed, changes) => {
    const settings = settingsIn(changes, changed);
    if (settings.length === 0) return undefined;
    return tournamentEntry(changed, 'tournament-changed', message('audit.tournamentChanged', { settings }));
  })
  async change({ viewer, params: { id }, body: changes }: Call<'PATCH /tournaments/:id'>) {
    const context = await this.tournaments.open(id, viewer, 'organiser');
    return changing(
      () => this.view(viewer, id),
      () => this.planner.change(context, changes),
    );
  }

  @Route('DELETE /tournaments/:id')
  async remove({ viewer, params: { id } }: Call<'DELETE /tournaments/:id'>) {
    const context = await this.tournaments.open(id, viewer, 'organiser');
    await this.planner.remove(context);
    const { row, league } = context;
    const entry = tournamentEntry(
      { ...row, league },
      'tournament-deleted',
      message('audit.tournamentDeleted'),
    );
    await this.commands.execute(new RecordAudit({ ...entry, actor: viewer.id, tournament: undefined }));
  }

  @Route('POST /tournaments/:id/plan-previews')
  async previewPlan({ viewer, params: { id }, body: { plan } }: Call<'POST /tournaments/:id/plan-previews'>) {
    const { tournament, league } = await this.tournaments.open(id, viewer, 'organiser');
    return planPreview(
      tournament,
      decided(tournament, { type: 'plan', plan, timeZone: league.time_zone }).after,
    );
  }

  @Route('POST /tournaments/:id/commands')
  async send({ viewer, params: { id }, body: request }: Call<'POST /tournaments/:id/commands'>) {
    await this.commands.execute(new SendTournamentCommand(id, viewer, request));
    return this.view(viewer, id);
  }

  @Route('POST /tournaments/:id/previews')
  async preview({
    viewer,
    params: { id },
    body: { match, ruling, choice },
  }: Call<'POST /tournaments/:id/previews'>) {
    const context = await this.tournaments.open(id, viewer, 'moderator');
    const outcomeOf = (choice: CorrectionRequest['choice']) =>
      decided(
        context.tournament,
        ruling
          ? { type: 'set-result', match, ruling, choice, note: 'preview' }
          : { type: 'choose', match, choice },
      );
    const played = wipedBy(context.tournament, outcomeOf('replay').events);
    const others = (await this.streams.ofLeague(context.league.id))
      .filter(({ row }) => row.id !== id)
      .map(({ tournament }) => tournament);
    return correctionPreview(context, { match, after: outcomeOf(choice).after, played, others });
  }

  private view(viewer: Viewer | null, id: string) {
    return this.queries.execute(new GetTournament(id, viewer));
  }
}

import { Body, Controller, Get, Patch, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { wipedBy } from '@tradecraft/competition';
import {
  CorrectionPreview,
  CorrectionRequest,
  Id,
  NewTournament,
  pageOf,
  SearchQuery,
  TournamentChanges,
  TournamentRequest,
  TournamentSummary,
  TournamentView,
} from '@tradecraft/contracts';
import { sql } from 'kysely';
import { z } from 'zod';
import { Database } from '../platform/database';
import { readCursor, toPage } from '../platform/paging';
import { Caller, IdParam, Route } from '../platform/route';
import type { Viewer } from '../platform/viewer';
import { Audited } from '../leagues/audited';
import { LeagueAccess } from '../leagues/league-access';
import { GetTournament, SendTournamentCommand } from './tournaments.messages';
import { nameHas } from '../leagues/search';
import { decided, TournamentStreams } from './tournament-streams';
import { commandEntry, tournamentEntry } from './audit-entries';
import { TournamentPlanner } from './tournament-planner';
import { TournamentSight } from './tournament-sight';
import { correctionPreview } from './views/correction.view';
import { summaryOf } from './views/progress.view';

const ByTime = z.tuple([z.int(), Id]);

@ApiTags('Tournaments')
@Controller()
export class TournamentsController {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly access: LeagueAccess,
    private readonly planner: TournamentPlanner,
    private readonly sight: TournamentSight,
    private readonly streams: TournamentStreams,
  ) {}

  @Get('leagues/:league/tournaments')
  @Route('anyone', "A league's tournaments, newest first", pageOf(TournamentSummary))
  async list(
    @Caller() viewer: Viewer | null,
    @IdParam('league') league: string,
    @Query({ schema: SearchQuery }) { q, cursor, limit }: SearchQuery,
  ) {
    const visit = await this.access.open(league, viewer);
    const [at, id] = readCursor(cursor, ByTime) ?? [Number.MAX_SAFE_INTEGER, null];
    const rows = await this.db
      .selectFrom('tournaments')
      .selectAll()
      .where('league', '=', league)
      .where(nameHas(q))
      .where(sql<boolean>`(created_at, id) < (${at}, ${id})`)
      .orderBy('created_at', 'desc')
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .execute();
    const { items, next } = toPage(rows, limit, (row) => [row.created_at, row.id]);
    return { items: (await this.sight.see(visit, items)).map((seen) => summaryOf(seen, seen.row)), next };
  }

  @Post('leagues/:league/tournaments')
  @Route('person', 'Plan a tournament', TournamentView)
  @Audited<TournamentView>((planned) =>
    tournamentEntry(planned, 'tournament-planned', 'Planned the tournament'),
  )
  async create(
    @Caller() viewer: Viewer,
    @IdParam('league') league: string,
    @Body({ schema: NewTournament }) tournament: NewTournament,
  ) {
    return this.show(
      viewer,
      await this.planner.create(await this.access.open(league, viewer, 'organiser'), tournament),
    );
  }

  @Get('tournaments/:id')
  @Route('anyone', 'A tournament, with its teams, stages and rounds', TournamentView)
  show(@Caller() viewer: Viewer | null, @IdParam() id: string) {
    return this.queries.execute(new GetTournament(id, viewer));
  }

  @Patch('tournaments/:id')
  @Route('person', "Change a tournament's name, plan or rules", TournamentView)
  @Audited<TournamentView, TournamentChanges>((changed, changes) =>
    tournamentEntry(
      changed,
      'tournament-changed',
      `Changed its settings: ${Object.keys(changes).join(', ')}`,
    ),
  )
  async change(
    @Caller() viewer: Viewer,
    @IdParam() id: string,
    @Body({ schema: TournamentChanges }) changes: TournamentChanges,
  ) {
    await this.planner.change(await this.sight.open(id, viewer, 'organiser'), changes);
    return this.show(viewer, id);
  }

  @Post('tournaments/:id/commands')
  @Route('person', 'Act in a tournament', TournamentView)
  @Audited(commandEntry)
  async send(
    @Caller() viewer: Viewer,
    @IdParam() id: string,
    @Body({ schema: TournamentRequest }) request: TournamentRequest,
  ) {
    await this.commands.execute(new SendTournamentCommand(id, viewer, request));
    return this.show(viewer, id);
  }

  @Post('tournaments/:id/previews')
  @Route(
    'person',
    'See what a result would change in the tables, the bracket and the ratings',
    CorrectionPreview,
  )
  async preview(
    @Caller() viewer: Viewer,
    @IdParam() id: string,
    @Body({ schema: CorrectionRequest }) { match, ruling, choice }: CorrectionRequest,
  ) {
    const seen = await this.sight.open(id, viewer, 'moderator');
    const outcomeOf = (choice: CorrectionRequest['choice']) =>
      decided(
        seen.tournament,
        ruling
          ? { type: 'set-result', match, ruling, choice, note: 'preview' }
          : { type: 'choose', match, choice },
      );
    const played = wipedBy(seen.tournament, outcomeOf('replay').events);
    const others = (await this.streams.ofLeague(seen.league.id))
      .filter(({ row }) => row.id !== id)
      .map(({ tournament }) => tournament);
    return correctionPreview(seen, { match, after: outcomeOf(choice).after, played, others });
  }
}

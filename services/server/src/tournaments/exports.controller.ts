import { Controller } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Id, type MatchView, message } from '@tradecraft/contracts';
import { csvLines } from '@tradecraft/tabular';
import { timingSafeEqual } from 'node:crypto';
import { ListGrants } from '../people/people.messages';
import { jsonObject, makeExport } from '../platform/capped-export';
import { Config } from '../platform/config';
import { notFound } from '../platform/refusal';
import { type Call, Route } from '../platform/route';
import { sendAttachment } from '../leagues/attachment';
import { calendarKey, LeagueAccess, type LeagueContext } from '../leagues/league-access';
import { t } from '../platform/i18n';
import { CalendarEntries } from './calendar-entries';
import { asSpectator, type SheetContext, TournamentAccess } from './tournament-access';
import { calendarOf, type RevisedEntry } from './views/calendar';
import { matchView } from './views/match.view';
import { overviewOf } from './views/overview.view';
import { matchRows, standingsRows } from './views/spreadsheets';
import { type LazyTables, lazyTables } from './views/stage.view';

function* stagesOf(context: SheetContext): Iterable<LazyTables> {
  for (const index of context.sheet.standings.keys()) yield lazyTables(context, index + 1, { detail: 'all' });
}

function* publishedMatches(context: SheetContext): Iterable<MatchView> {
  for (const match of context.sheet.matches) {
    const view = matchView(context, match);
    if (view.status !== 'draft' && view.result?.kind !== 'empty') yield view;
  }
}

/** A `TournamentExport`. */
const jsonOf = (context: SheetContext) =>
  jsonObject({
    tournament: overviewOf(context),
    standings: stagesOf(context),
    matches: publishedMatches(context),
  });

@Controller()
export class ExportsController {
  constructor(
    private readonly config: Config,
    private readonly queries: QueryBus,
    private readonly access: LeagueAccess,
    private readonly tournaments: TournamentAccess,
    private readonly entries: CalendarEntries,
  ) {}

  @Route('GET /tournaments/:id/standings.csv')
  async standings({ viewer, params: { id }, response }: Call<'GET /tournaments/:id/standings.csv'>) {
    const context = await this.tournaments.read(id, viewer);
    sendAttachment(
      response,
      t('competition.file.standings', { tournament: context.row.name }),
      'csv',
      await makeExport(csvLines(standingsRows(stagesOf(context)))),
    );
  }

  @Route('GET /tournaments/:id/matches.csv')
  async matches({ viewer, params: { id }, response }: Call<'GET /tournaments/:id/matches.csv'>) {
    const context = await this.tournaments.read(id, viewer);
    sendAttachment(
      response,
      t('competition.file.matches', { tournament: context.row.name }),
      'csv',
      await makeExport(csvLines(matchRows(publishedMatches(context)))),
    );
  }

  @Route('GET /tournaments/:id/export.json')
  async everything({ viewer, params: { id }, response }: Call<'GET /tournaments/:id/export.json'>) {
    const context = await this.tournaments.read(id, viewer);
    sendAttachment(response, context.row.name, 'json', await makeExport(jsonOf(context)));
  }

  @Route('GET /leagues/:league/calendar.ics')
  async calendar({
    viewer,
    params: { league },
    query: { team, tournament, key },
    request,
    response,
  }: Call<'GET /leagues/:league/calendar.ics'>) {
    const inLeague = (await this.access.admit(league, viewer)) ?? (await this.byKey(league, key));
    if (!inLeague) throw notFound(message('refusal.access.noLeague'));
    // An entry has one run of revisions, so everyone gets the same one: the spectator's.
    const contexts = await this.tournaments.readAll(
      asSpectator(inLeague.league),
      tournament ? [tournament] : undefined,
    );
    // In turn, or a slice of each tournament would come between two moves.
    const entries: RevisedEntry[][] = [];
    for (const context of contexts) entries.push(await this.entries.of(context, team));
    const origin = new URL(this.config.env.PUBLIC_URL ?? `${request.protocol}://${request.host}`).origin;
    sendAttachment(
      response,
      inLeague.league.name,
      'ics',
      await makeExport(calendarOf(inLeague.league.name, origin, entries.flat())),
    );
  }

  /** A key works for as long as its owner plays in the league or is on its staff, and shows what a spectator sees. */
  private async byKey(id: string, key = ''): Promise<LeagueContext | undefined> {
    const league = await this.access.row(id);
    const person = Id.safeParse(key.split('.')[0]).data;
    if (!league || !person) return undefined;
    const [given, expected] = [Buffer.from(key), Buffer.from(calendarKey(league, person))];
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) return undefined;

    const staff = await this.queries.execute(new ListGrants(id));
    const belongs =
      staff.some((grant) => grant.person.id === person) || (await this.access.teamOf(league, person));
    return belongs ? asSpectator(league) : undefined;
  }
}

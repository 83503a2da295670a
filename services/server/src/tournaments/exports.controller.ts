import { Controller } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { plays } from '@tradecraft/competition';
import { Id, TournamentExport } from '@tradecraft/contracts';
import { timingSafeEqual } from 'node:crypto';
import { ListGrants } from '../people/people.messages';
import { Config } from '../platform/config';
import { notFound } from '../platform/refusal';
import { type Call, Route } from '../platform/route';
import { sendAttachment } from '../leagues/attachment';
import { calendarKey, LeagueAccess, type LeagueContext } from '../leagues/league-access';
import { TournamentStreams } from './tournament-streams';
import { type Seen, TournamentSight } from './tournament-sight';
import { overviewOf } from './tournament.query';
import { calendarOf } from './views/calendar';
import { matchViewer } from './views/match.view';
import { matchesCsv, standingsCsv } from './views/spreadsheets';
import { stageView } from './views/stage.view';

const stagesOf = (seen: Seen) =>
  seen.tournament.stages.map((_, index) => ({ ...stageView(seen, index + 1), bracket: undefined }));

const publishedMatches = (seen: Seen, team?: string) =>
  seen.tournament.matches
    .filter((match) => !team || plays(match, team))
    .map(matchViewer(seen))
    .filter(({ status, result }) => status !== 'draft' && result?.kind !== 'empty');

@Controller()
export class ExportsController {
  constructor(
    private readonly config: Config,
    private readonly queries: QueryBus,
    private readonly access: LeagueAccess,
    private readonly sight: TournamentSight,
    private readonly streams: TournamentStreams,
  ) {}

  @Route('GET /tournaments/:id/standings.csv')
  async standings({ viewer, params: { id }, response }: Call<'GET /tournaments/:id/standings.csv'>) {
    const seen = await this.sight.open(id, viewer);
    sendAttachment(response, `${seen.row.name} standings`, 'csv', standingsCsv(stagesOf(seen)));
  }

  @Route('GET /tournaments/:id/matches.csv')
  async matches({ viewer, params: { id }, response }: Call<'GET /tournaments/:id/matches.csv'>) {
    const seen = await this.sight.open(id, viewer);
    sendAttachment(response, `${seen.row.name} matches`, 'csv', matchesCsv(publishedMatches(seen)));
  }

  @Route('GET /tournaments/:id/export.json')
  async everything({ viewer, params: { id }, response }: Call<'GET /tournaments/:id/export.json'>) {
    const seen = await this.sight.open(id, viewer);
    const all: TournamentExport = {
      tournament: overviewOf(seen),
      standings: stagesOf(seen),
      matches: publishedMatches(seen),
    };
    sendAttachment(response, seen.row.name, 'json', JSON.stringify(all));
  }

  @Route('GET /leagues/:league/calendar.ics')
  async calendar({
    viewer,
    params: { league },
    query: { team, tournament, key },
    request,
    response,
  }: Call<'GET /leagues/:league/calendar.ics'>) {
    const visit = (await this.access.admit(league, viewer)) ?? (await this.byKey(league, key));
    if (!visit) throw notFound('league');
    const listed = (await this.streams.ofLeague(league)).filter(
      (each) => !each.tournament.cancelled && (tournament ?? each.row.id) === each.row.id,
    );
    const fixtures = (
      await this.sight.see(
        visit,
        listed.map(({ row }) => row),
      )
    ).map((seen) => ({
      ...seen.row,
      timeCapMinutes: seen.tournament.plan.timeCapMinutes,
      matches: publishedMatches(seen, team),
    }));
    const origin = new URL(this.config.env.PUBLIC_URL ?? `${request.protocol}://${request.host}`).origin;
    sendAttachment(response, visit.league.name, 'ics', calendarOf(visit.league.name, origin, fixtures));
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
      staff.some((grant) => grant.person.id === person) || (await this.access.teamOf(id, person));
    return belongs
      ? { league, viewer: null, you: { organiser: false, moderator: false, team: null } }
      : undefined;
  }
}

import { Controller } from '@nestjs/common';
import { type MatchDetail, message } from '@tradecraft/contracts';
import { notFound } from '../platform/refusal';
import { type Call, Route } from '../platform/route';
import { LeagueAccess } from '../leagues/league-access';
import { Squads } from '../leagues/squads';
import { ControlRoom } from './control-room';
import { Matches, matchIn } from './matches';
import { MyMatches } from './my-matches';
import { SharedViews } from './shared-views';
import { SubstituteViews } from './substitutes/substitute-views';
import { TeamFixtures } from './team-fixtures';
import { TournamentAccess } from './tournament-access';
import { placeView } from './views/stage.view';

@Controller()
export class MatchesController {
  constructor(
    private readonly tournaments: TournamentAccess,
    private readonly matches: Matches,
    private readonly mine: MyMatches,
    private readonly room: ControlRoom,
    private readonly access: LeagueAccess,
    private readonly squads: Squads,
    private readonly fixtures: TeamFixtures,
    private readonly views: SharedViews,
    private readonly substitutes: SubstituteViews,
  ) {}

  @Route('GET /tournaments/:id/stages/:stage')
  async stage({ viewer, params: { id, stage }, query }: Call<'GET /tournaments/:id/stages/:stage'>) {
    return this.views.stage(await this.tournaments.read(id, viewer), stage, query);
  }

  @Route('GET /tournaments/:id/stages/:stage/teams/:team')
  async place({
    viewer,
    params: { id, stage, team },
  }: Call<'GET /tournaments/:id/stages/:stage/teams/:team'>) {
    const place = placeView(await this.tournaments.read(id, viewer), stage, team);
    if (!place) throw notFound(message('refusal.tournaments.noPlace', { stage }));
    return place;
  }

  @Route('GET /tournaments/:id/matches')
  async list({ viewer, params: { id }, query }: Call<'GET /tournaments/:id/matches'>) {
    return this.views.matches(await this.tournaments.read(id, viewer), query);
  }

  @Route('GET /tournaments/:id/matches/:match')
  async match({ viewer, params: { id, match: number } }: Call<'GET /tournaments/:id/matches/:match'>) {
    const context = await this.substitutes.readForMatch(id, number, viewer);
    const [detail] = await this.matches.details([{ context, match: matchIn(context, number) }]);
    return detail as MatchDetail;
  }

  @Route('GET /tournaments/:id/control-room')
  async controlRoom({ viewer, params: { id } }: Call<'GET /tournaments/:id/control-room'>) {
    return this.room.of(await this.tournaments.read(id, viewer));
  }

  @Route('GET /leagues/:league/teams/:team/matches')
  async ofTeam({ viewer, params: { league, team } }: Call<'GET /leagues/:league/teams/:team/matches'>) {
    const inLeague = await this.access.open(league, viewer);
    return this.fixtures.view(inLeague, (await this.squads.team(league, team)).id);
  }

  @Route('GET /me/matches')
  myMatches({ viewer }: Call<'GET /me/matches'>) {
    return this.mine.of(viewer);
  }
}

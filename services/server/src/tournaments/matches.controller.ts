import { Controller } from '@nestjs/common';
import { message } from '@tradecraft/contracts';
import { notFound } from '../platform/refusal';
import { type Call, Route } from '../platform/route';
import { LeagueAccess } from '../leagues/league-access';
import { Squads } from '../leagues/squads';
import { ControlRoom } from './control-room';
import { listMatches, Matches, matchIn } from './matches';
import { MyMatches } from './my-matches';
import { TeamFixtures } from './team-fixtures';
import { TournamentAccess } from './tournament-access';
import { stageView } from './views/stage.view';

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
  ) {}

  @Route('GET /tournaments/:id/stages/:stage')
  async stage({ viewer, params: { id, stage } }: Call<'GET /tournaments/:id/stages/:stage'>) {
    const context = await this.tournaments.open(id, viewer);
    if (stage > context.tournament.stages.length)
      throw notFound(message('refusal.tournaments.noStage', { stage }));
    return stageView(context, stage);
  }

  @Route('GET /tournaments/:id/matches')
  async list({ viewer, params: { id }, query }: Call<'GET /tournaments/:id/matches'>) {
    return listMatches(await this.tournaments.open(id, viewer), query);
  }

  @Route('GET /tournaments/:id/matches/:match')
  async match({ viewer, params: { id, match: number } }: Call<'GET /tournaments/:id/matches/:match'>) {
    const context = await this.tournaments.open(id, viewer);
    return this.matches.detail(context, matchIn(context, number));
  }

  @Route('GET /tournaments/:id/control-room')
  async controlRoom({ viewer, params: { id } }: Call<'GET /tournaments/:id/control-room'>) {
    return this.room.of(await this.tournaments.open(id, viewer));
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

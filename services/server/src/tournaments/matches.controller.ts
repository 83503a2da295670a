import { Controller } from '@nestjs/common';
import { notFound } from '../platform/refusal';
import { type Call, Route } from '../platform/route';
import { LeagueAccess } from '../leagues/league-access';
import { Squads } from '../leagues/squads';
import { ControlRoom } from './control-room';
import { listMatches, Matches, matchIn } from './matches';
import { MyMatches } from './my-matches';
import { TeamFixtures } from './team-fixtures';
import { TournamentSight } from './tournament-sight';
import { stageView } from './views/stage.view';

@Controller()
export class MatchesController {
  constructor(
    private readonly sight: TournamentSight,
    private readonly matches: Matches,
    private readonly mine: MyMatches,
    private readonly room: ControlRoom,
    private readonly access: LeagueAccess,
    private readonly squads: Squads,
    private readonly fixtures: TeamFixtures,
  ) {}

  @Route('GET /tournaments/:id/stages/:stage')
  async stage({ viewer, params: { id, stage } }: Call<'GET /tournaments/:id/stages/:stage'>) {
    const seen = await this.sight.open(id, viewer);
    if (stage > seen.tournament.stages.length) throw notFound('stage under way');
    return stageView(seen, stage);
  }

  @Route('GET /tournaments/:id/matches')
  async list({ viewer, params: { id }, query }: Call<'GET /tournaments/:id/matches'>) {
    return listMatches(await this.sight.open(id, viewer), query);
  }

  @Route('GET /tournaments/:id/matches/:match')
  async match({ viewer, params: { id, match: number } }: Call<'GET /tournaments/:id/matches/:match'>) {
    const seen = await this.sight.open(id, viewer);
    return this.matches.detail(seen, matchIn(seen, number));
  }

  @Route('GET /tournaments/:id/control-room')
  async controlRoom({ viewer, params: { id } }: Call<'GET /tournaments/:id/control-room'>) {
    return this.room.of(await this.sight.open(id, viewer));
  }

  @Route('GET /leagues/:league/teams/:team/matches')
  async ofTeam({ viewer, params: { league, team } }: Call<'GET /leagues/:league/teams/:team/matches'>) {
    const visit = await this.access.open(league, viewer);
    return this.fixtures.view(visit, (await this.squads.team(league, team)).id);
  }

  @Route('GET /me/matches')
  myMatches({ viewer }: Call<'GET /me/matches'>) {
    return this.mine.of(viewer);
  }
}

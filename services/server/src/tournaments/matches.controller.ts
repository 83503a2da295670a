import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  ControlRoom as ControlRoomView,
  MatchDetail,
  MatchListQuery,
  MatchView,
  MyMatches as MyMatchesView,
  pageOf,
  StageView,
  TeamMatches,
} from '@tradecraft/contracts';
import { z } from 'zod';
import { notFound } from '../platform/refusal';
import { Caller, IdParam, Route } from '../platform/route';
import type { Viewer } from '../platform/viewer';
import { LeagueAccess } from '../leagues/league-access';
import { Squads } from '../leagues/squads';
import { ControlRoom } from './control-room';
import { listMatches, Matches, matchIn } from './matches';
import { MyMatches } from './my-matches';
import { TeamFixtures } from './team-fixtures';
import { TournamentSight } from './tournament-sight';
import { stageView } from './views/stage.view';

const NumberParam = (name: string) => Param(name, { schema: z.coerce.number().int().min(1) });

@ApiTags('Tournaments')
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

  @Get('tournaments/:id/stages/:stage')
  @Route('anyone', "A stage's standings, cross-tables and bracket", StageView)
  async stage(@Caller() viewer: Viewer | null, @IdParam() id: string, @NumberParam('stage') stage: number) {
    const seen = await this.sight.open(id, viewer);
    if (stage > seen.tournament.stages.length) throw notFound('stage under way');
    return stageView(seen, stage);
  }

  @Get('tournaments/:id/matches')
  @Route('anyone', "A tournament's matches", pageOf(MatchView))
  async list(
    @Caller() viewer: Viewer | null,
    @IdParam() id: string,
    @Query({ schema: MatchListQuery }) query: MatchListQuery,
  ) {
    return listMatches(await this.sight.open(id, viewer), query);
  }

  @Get('tournaments/:id/matches/:match')
  @Route('anyone', 'A match, with its squads and corrections', MatchDetail)
  async match(@Caller() viewer: Viewer | null, @IdParam() id: string, @NumberParam('match') number: number) {
    const seen = await this.sight.open(id, viewer);
    return this.matches.detail(seen, matchIn(seen, number));
  }

  @Get('tournaments/:id/control-room')
  @Route('anyone', 'Every table of the round, live', ControlRoomView)
  async controlRoom(@Caller() viewer: Viewer | null, @IdParam() id: string) {
    return this.room.of(await this.sight.open(id, viewer));
  }

  @Get('leagues/:league/teams/:team/matches')
  @Route('anyone', "A team's next and latest matches", TeamMatches)
  async ofTeam(
    @Caller() viewer: Viewer | null,
    @IdParam('league') league: string,
    @IdParam('team') team: string,
  ) {
    const visit = await this.access.open(league, viewer);
    return this.fixtures.view(visit, (await this.squads.team(league, team)).id);
  }

  @Get('me/matches')
  @Route('person', "The caller's teams and next matches", MyMatchesView)
  myMatches(@Caller() viewer: Viewer) {
    return this.mine.of(viewer);
  }
}

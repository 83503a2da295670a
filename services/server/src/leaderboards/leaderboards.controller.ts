import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  BestScore,
  BestScoresExport,
  BestScoresQuery,
  LeaderboardExport,
  LeaderboardQuery,
  LeaderboardRow,
  MOST_ROWS_EXPORTED,
  pageOf,
  Profile,
  RatingHistoryQuery,
  RatingStep,
} from '@tradecraft/contracts';
import type { Response } from 'express';
import { Spends } from '../platform/rate-limits';
import { Caller, IdParam, Route } from '../platform/route';
import type { Viewer } from '../platform/viewer';
import { BestScores } from './best-scores';
import { RATING_COLUMNS, SCORE_COLUMNS, sendFile, TEAM_COLUMNS } from './exports';
import { Profiles } from './profiles';
import { Ratings } from './ratings';

@ApiTags('Leaderboards')
@Controller()
export class LeaderboardsController {
  constructor(
    private readonly ratings: Ratings,
    private readonly profiles: Profiles,
    private readonly bestScores: BestScores,
  ) {}

  @Get('leaderboards')
  @Route(
    'anyone',
    'Teams, spymasters or operatives by rating, in a league or overall',
    pageOf(LeaderboardRow),
  )
  board(@Caller() viewer: Viewer | null, @Query({ schema: LeaderboardQuery }) query: LeaderboardQuery) {
    return this.ratings.board(viewer, query);
  }

  @Get('leaderboards/export')
  @Spends('exports')
  @Route('anyone', `The first ${MOST_ROWS_EXPORTED} rows of a leaderboard, as CSV or JSON`)
  async exportBoard(
    @Caller() viewer: Viewer | null,
    @Query({ schema: LeaderboardExport }) query: LeaderboardExport,
    @Res() response: Response,
  ) {
    const { role, format } = query;
    const { items } = await this.ratings.board(viewer, { ...query, limit: MOST_ROWS_EXPORTED });
    sendFile(response, `${role}-ratings.${format}`, items, role === 'team' ? TEAM_COLUMNS : RATING_COLUMNS);
  }

  @Get('leaderboards/history')
  @Route('anyone', 'The games that moved one rating, newest first', pageOf(RatingStep))
  history(@Caller() viewer: Viewer | null, @Query({ schema: RatingHistoryQuery }) query: RatingHistoryQuery) {
    return this.ratings.history(viewer, query);
  }

  @Get('best-scores')
  @Route('anyone', 'The best wins in co-op or Duet', pageOf(BestScore))
  scores(@Query({ schema: BestScoresQuery }) query: BestScoresQuery) {
    return this.bestScores.board(query);
  }

  @Get('best-scores/export')
  @Spends('exports')
  @Route('anyone', `The first ${MOST_ROWS_EXPORTED} best scores, as CSV or JSON`)
  async exportScores(
    @Query({ schema: BestScoresExport }) query: BestScoresExport,
    @Res() response: Response,
  ) {
    const { items } = await this.bestScores.board({ ...query, limit: MOST_ROWS_EXPORTED });
    sendFile(response, `${query.board}-scores.${query.format}`, items, SCORE_COLUMNS);
  }

  @Get('players/:id')
  @Route('anyone', "A league player's teams and ratings", Profile)
  player(@Caller() viewer: Viewer | null, @IdParam() id: string) {
    return this.profiles.player(viewer, id);
  }

  @Get('teams/:id')
  @Route('anyone', "A team's league and ratings", Profile)
  team(@Caller() viewer: Viewer | null, @IdParam() id: string) {
    return this.profiles.team(viewer, id);
  }
}

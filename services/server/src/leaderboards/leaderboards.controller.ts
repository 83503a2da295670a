import { Controller } from '@nestjs/common';
import { MOST_ROWS_EXPORTED } from '@tradecraft/contracts';
import { Spends } from '../platform/rate-limits';
import { type Call, Route } from '../platform/route';
import { BestScores } from './best-scores';
import { RATING_COLUMNS, SCORE_COLUMNS, sendFile, TEAM_COLUMNS } from './exports';
import { Profiles } from './profiles';
import { Ratings } from './ratings';

@Controller()
export class LeaderboardsController {
  constructor(
    private readonly ratings: Ratings,
    private readonly profiles: Profiles,
    private readonly bestScores: BestScores,
  ) {}

  @Route('GET /leaderboards')
  board({ viewer, query }: Call<'GET /leaderboards'>) {
    return this.ratings.board(viewer, query);
  }

  @Route('GET /leaderboards/export')
  @Spends('exports')
  async exportBoard({ viewer, query, response }: Call<'GET /leaderboards/export'>) {
    const { role, format } = query;
    const { items } = await this.ratings.board(viewer, { ...query, limit: MOST_ROWS_EXPORTED });
    await sendFile(
      response,
      `${role}-ratings.${format}`,
      items,
      role === 'team' ? TEAM_COLUMNS : RATING_COLUMNS,
    );
  }

  @Route('GET /leaderboards/history')
  history({ viewer, query }: Call<'GET /leaderboards/history'>) {
    return this.ratings.history(viewer, query);
  }

  @Route('GET /best-scores')
  scores({ query }: Call<'GET /best-scores'>) {
    return this.bestScores.board(query);
  }

  @Route('GET /best-scores/export')
  @Spends('exports')
  async exportScores({ query, response }: Call<'GET /best-scores/export'>) {
    const { items } = await this.bestScores.board({ ...query, limit: MOST_ROWS_EXPORTED });
    await sendFile(response, `${query.board}-scores.${query.format}`, items, SCORE_COLUMNS);
  }

  @Route('GET /players/:id')
  player({ viewer, params: { id } }: Call<'GET /players/:id'>) {
    return this.profiles.player(viewer, id);
  }

  @Route('GET /teams/:id')
  team({ viewer, params: { id } }: Call<'GET /teams/:id'>) {
    return this.profiles.team(viewer, id);
  }
}

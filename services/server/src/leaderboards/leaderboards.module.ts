import { Module } from '@nestjs/common';
import type { Feature } from '../platform/platform.module';
import { BestScores } from './best-scores';
import { LeaderboardsController } from './leaderboards.controller';
import { leaderboardsHoldings } from './leaderboards.holdings';
import { leaderboardsMigrations } from './leaderboards.tables';
import { Profiles } from './profiles';
import { Ratings } from './ratings';
import { RatingsProjection } from './ratings.projection';
import { ScoresProjection } from './scores.projection';
import { Settling } from './settling';

@Module({
  controllers: [LeaderboardsController],
  providers: [RatingsProjection, ScoresProjection, Settling, Ratings, Profiles, BestScores],
})
class LeaderboardsModule {}

export const leaderboards: Feature = {
  module: LeaderboardsModule,
  migrations: leaderboardsMigrations,
  holdings: leaderboardsHoldings,
};

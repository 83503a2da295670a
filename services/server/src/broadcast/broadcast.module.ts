import { Module } from '@nestjs/common';
import type { Feature } from '../platform/platform.module';
import { BroadcastController } from './broadcast.controller';
import { broadcastHoldings } from './broadcast.holdings';
import { broadcastMigrations } from './broadcast.tables';
import { NextGamesProjection } from './next-games.projection';
import { OverlayFeed } from './overlay-feed';
import { OverlayLinks } from './overlay-links';

@Module({ controllers: [BroadcastController], providers: [NextGamesProjection, OverlayFeed, OverlayLinks] })
class BroadcastModule {}

export const broadcast: Feature = {
  module: BroadcastModule,
  migrations: broadcastMigrations,
  holdings: broadcastHoldings,
};

import { Module } from '@nestjs/common';
import type { Feature } from '../platform/platform.module';
import { HomeController } from './home.controller';
import { SeasonDrafts } from './season-drafts';
import { SeasonStarter } from './season-starter';
import { SeasonViews } from './season-views';
import { SeasonsController } from './seasons.controller';
import { seasonsMigrations } from './seasons.tables';

@Module({
  controllers: [HomeController, SeasonsController],
  providers: [SeasonDrafts, SeasonStarter, SeasonViews],
})
class SeasonsModule {}

export const seasons: Feature = { module: SeasonsModule, migrations: seasonsMigrations };

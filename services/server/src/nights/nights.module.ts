import { Module } from '@nestjs/common';
import type { Feature } from '../platform/platform.module';
import { Box } from './box';
import { Door } from './door';
import { Hosting } from './hosting';
import { Keeper } from './keeper';
import { MergedPlayers } from './merged-players';
import { NightCommands } from './night-commands';
import { NightNewsReactor } from './night-news.reactor';
import { Nights } from './nights';
import { NightsController } from './nights.controller';
import { nightsHoldings } from './nights.holdings';
import { nightsMigrations } from './nights.tables';
import { Rounds } from './rounds';
import { NightTeams } from './teams';

@Module({
  controllers: [NightsController],
  providers: [
    Nights,
    Hosting,
    Door,
    Rounds,
    NightTeams,
    Box,
    Keeper,
    NightCommands,
    NightNewsReactor,
    MergedPlayers,
  ],
})
class NightsModule {}

export const nights: Feature = {
  module: NightsModule,
  migrations: nightsMigrations,
  holdings: nightsHoldings,
};

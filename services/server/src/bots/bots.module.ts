import { Module } from '@nestjs/common';
import type { Feature } from '../platform/platform.module';
import { BotGamesProjection } from './bot-games.projection';
import { BotScheduler } from './bot-scheduler';
import { botsMigrations } from './bots.tables';
import { MoveAsBotHandler } from './move.command';
import { Thinker } from './thinker';

@Module({ providers: [BotGamesProjection, BotScheduler, MoveAsBotHandler, Thinker] })
class BotsModule {}

export const bots: Feature = { module: BotsModule, migrations: botsMigrations };

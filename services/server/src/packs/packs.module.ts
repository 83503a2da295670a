import { Module } from '@nestjs/common';
import type { Feature } from '../platform/platform.module';
import { PacksController } from './packs.controller';
import { GetPileHandler } from './pile.query';

@Module({ controllers: [PacksController], providers: [GetPileHandler] })
class PacksModule {}

export const packs: Feature = { module: PacksModule };

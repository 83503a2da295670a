import { Module } from '@nestjs/common';
import type { Feature } from '../platform/platform.module';
import { PacksController } from './packs.controller';
import { packsHoldings } from './packs.holdings';
import { packsMigrations } from './packs.tables';
import { Pictures } from './pictures';
import { PicturesController } from './pictures.controller';
import { CheckPackChoiceHandler, GetPileHandler } from './pile.query';
import { Shelf } from './shelf';
import { Workshop } from './workshop';

@Module({
  controllers: [PacksController, PicturesController],
  providers: [Shelf, Workshop, Pictures, GetPileHandler, CheckPackChoiceHandler],
})
class PacksModule {}

export const packs: Feature = { module: PacksModule, migrations: packsMigrations, holdings: packsHoldings };

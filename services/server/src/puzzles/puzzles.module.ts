import { Module } from '@nestjs/common';
import type { Feature } from '../platform/platform.module';
import { Puzzles } from './puzzles';
import { PuzzlesController } from './puzzles.controller';
import { puzzlesHoldings } from './puzzles.holdings';
import { puzzlesMigrations } from './puzzles.tables';
import { Setter } from './setter';

@Module({ controllers: [PuzzlesController], providers: [Puzzles, Setter] })
class PuzzlesModule {}

export const puzzles: Feature = {
  module: PuzzlesModule,
  migrations: puzzlesMigrations,
  holdings: puzzlesHoldings,
};

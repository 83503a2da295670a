import { Module } from '@nestjs/common';
import type { Feature } from '../platform/platform.module';
import { Analyses } from './analyses';
import { AnalysisController } from './analysis.controller';
import { analysisHoldings } from './analysis.holdings';
import { analysisMigrations } from './analysis.tables';
import { Analyst } from './analyst/analyst';
import { Backlog } from './backlog';
import { Endings } from './endings';
import { TournamentHighlights } from './highlights';
import { LinkPictures } from './pictures/link-pictures';
import { Trends } from './trends';
import { Tries } from './tries';

@Module({
  controllers: [AnalysisController],
  providers: [Analyses, Analyst, Backlog, Endings, LinkPictures, TournamentHighlights, Trends, Tries],
  exports: [Analyst, Endings],
})
class AnalysisModule {}

export const analysis: Feature = {
  module: AnalysisModule,
  migrations: analysisMigrations,
  holdings: analysisHoldings,
};

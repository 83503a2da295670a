import { Module } from '@nestjs/common';
import type { Feature } from '../platform/platform.module';
import { accessHoldings } from './access.holdings';
import { accessMigrations } from './access.tables';
import { Disclosure } from './disclosure';
import { SetGrantHandler } from './grants';
import { HiddenText } from './hidden-text';
import { Sanctions } from './sanctions';

@Module({
  providers: [Disclosure, HiddenText, Sanctions, SetGrantHandler],
  exports: [Disclosure, HiddenText, Sanctions],
})
class AccessModule {}

export const access: Feature = {
  module: AccessModule,
  migrations: accessMigrations,
  holdings: accessHoldings,
};

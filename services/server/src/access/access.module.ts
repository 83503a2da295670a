import { Module } from '@nestjs/common';
import type { Feature } from '../platform/platform.module';
import { accessHoldings } from './access.holdings';
import { Disclosure } from './disclosure';
import { SetGrantHandler } from './grants';
import { Sanctions } from './sanctions';

@Module({ providers: [Disclosure, Sanctions, SetGrantHandler], exports: [Disclosure, Sanctions] })
class AccessModule {}

export const access: Feature = { module: AccessModule, holdings: accessHoldings };

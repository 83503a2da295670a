import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import type { Feature } from '../platform/platform.module';
import { RateLimitGuard } from './rate-limit.guard';

@Module({ providers: [{ provide: APP_GUARD, useClass: RateLimitGuard }] })
class OperationsModule {}

export const operations: Feature = { module: OperationsModule };

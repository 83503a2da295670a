import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import type { Feature } from '../platform/platform.module';
import { MetricsController } from './metrics.controller';
import { Nodes } from './nodes';
import { RateLimitGuard } from './rate-limit.guard';
import { ServerController } from './server.controller';
import { Status } from './status';

@Module({
  controllers: [MetricsController, ServerController],
  providers: [{ provide: APP_GUARD, useClass: RateLimitGuard }, Nodes, Status],
})
class OperationsModule {}

export const operations: Feature = { module: OperationsModule };

import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import type { Feature } from '../platform/platform.module';
import { MailController } from './mail.controller';
import { MetricsController } from './metrics.controller';
import { Nodes } from './nodes';
import { PersonalRecords } from './personal/personal-records';
import { PersonalController } from './personal/personal.controller';
import { RateLimitGuard } from './rate-limit.guard';
import { ServerController } from './server.controller';
import { Status } from './status';

@Module({
  controllers: [MailController, MetricsController, PersonalController, ServerController],
  providers: [{ provide: APP_GUARD, useClass: RateLimitGuard }, Nodes, PersonalRecords, Status],
})
class OperationsModule {}

export const operations: Feature = { module: OperationsModule };

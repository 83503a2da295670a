import { Module } from '@nestjs/common';
import type { Feature } from '../platform/platform.module';
import { auditHoldings } from './audit.holdings';
import { auditMigrations } from './audit.tables';
import { RecordAuditHandler } from './entries';

@Module({ providers: [RecordAuditHandler] })
class AuditModule {}

export const audit: Feature = { module: AuditModule, migrations: auditMigrations, holdings: auditHoldings };

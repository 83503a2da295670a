import { Module } from '@nestjs/common';
import type { Feature } from '../platform/platform.module';
import { RecordAuditHandler } from './audit/record-audit.command';
import { moderationMigrations } from './moderation.tables';

@Module({ providers: [RecordAuditHandler] })
class ModerationModule {}

export const moderation: Feature = { module: ModerationModule, migrations: moderationMigrations };

import { Module } from '@nestjs/common';
import type { Feature } from '../platform/platform.module';
import { ArchiveController } from './archive.controller';
import { ArchiveProjection } from './archive.projection';
import { archiveMigrations } from './archive.tables';
import { ExportRecordsHandler } from './export.query';
import { Finder } from './finder';
import { ImportRecordsHandler } from './import.command';
import { PreviewLinkHandler } from './link-preview.query';
import { SearchArchiveHandler } from './search.query';

@Module({
  controllers: [ArchiveController],
  providers: [
    ArchiveProjection,
    Finder,
    ExportRecordsHandler,
    ImportRecordsHandler,
    PreviewLinkHandler,
    SearchArchiveHandler,
  ],
})
class ArchiveModule {}

export const archive: Feature = { module: ArchiveModule, migrations: archiveMigrations };

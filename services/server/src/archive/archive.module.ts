import { Module } from '@nestjs/common';
import { LinkPreviews } from '../platform/link-preview';
import type { Feature } from '../platform/platform.module';
import { ArchiveController } from './archive.controller';
import { ArchiveProjection } from './archive.projection';
import { archiveMigrations } from './archive.tables';
import { ExportRecordsHandler } from './export.query';
import { Finder } from './finder';
import { ImportRecordsHandler } from './import.command';
import { GamePreviews } from './game-previews';
import { SearchArchiveHandler } from './search.query';

@Module({
  controllers: [ArchiveController],
  providers: [
    ArchiveProjection,
    Finder,
    ExportRecordsHandler,
    ImportRecordsHandler,
    { provide: LinkPreviews, useClass: GamePreviews },
    SearchArchiveHandler,
  ],
  exports: [Finder, LinkPreviews],
})
class ArchiveModule {}

export const archive: Feature = { module: ArchiveModule, migrations: archiveMigrations };

import { Command, Query } from '@nestjs/cqrs';
import type {
  ArchiveFilter,
  ArchivePage,
  ArchiveQuery,
  ImportProgress,
  ImportReport,
} from '@tradecraft/contracts';
import type { Viewer } from '../platform/viewer';

export class SearchArchive extends Query<ArchivePage> {
  constructor(
    readonly viewer: Viewer | null,
    readonly query: ArchiveQuery,
  ) {
    super();
  }
}

/** Gives lines of JSON, a record each, the earliest first. */
export class ExportRecords extends Query<AsyncIterable<string>> {
  constructor(
    readonly viewer: Viewer | null,
    readonly filter: ArchiveFilter,
  ) {
    super();
  }
}

export interface ImportOptions {
  /** Null on the command line. The sender has checked that they may import. */
  importer: string | null;
  maxRecords: number;
  /** Guessed, if it is not given. */
  encoding?: string;
  onProgress: (progress: ImportProgress) => void;
}

export class ImportRecords extends Command<ImportReport> {
  constructor(
    readonly file: Uint8Array,
    readonly options: ImportOptions,
  ) {
    super();
  }
}

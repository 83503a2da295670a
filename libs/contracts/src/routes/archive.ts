import { ArchivePage, ArchiveQuery, ImportReport } from '../archive/requests';
import { FileQuery } from '../files';
import type { RouteGroup } from './route';

export const archive = {
  'GET /archive': {
    access: 'anyone',
    summary: 'Search the finished games',
    query: ArchiveQuery,
    answer: ArchivePage,
  },
  'POST /archive/imports': {
    access: 'person',
    summary: 'Import a file of records. With "Accept: application/x-ndjson", lines of progress come first',
    description: "For the site's admins, organisers and moderators.",
    query: FileQuery.pick({ encoding: true }),
    upload: 'Game records, one a line',
    answer: ImportReport,
    file: ['application/x-ndjson'],
  },
  'GET /tournaments/:id/records.jsonl': {
    access: 'anyone',
    summary: "A tournament's finished games, a record a line",
    file: ['application/x-ndjson'],
  },
} as const satisfies RouteGroup;

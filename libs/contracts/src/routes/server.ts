import { Health } from '../common';
import { ServerStatus, TaskName } from '../operations';
import type { RouteGroup } from './route';

export const server = {
  'GET /metrics': {
    access: 'monitor',
    summary: 'Metrics for Prometheus. Takes METRICS_TOKEN as the bearer token, or an admin',
    file: ['text/plain'],
    routine: 'always',
  },
  'GET /admin/server': {
    access: 'admin',
    summary:
      'The nodes and their connections, the lag of each follower, rebuilds, held streams, tasks and failed jobs',
    answer: ServerStatus,
  },
  'POST /admin/server/rebuild': {
    access: 'admin',
    summary: 'Start making the read models again from the log. Games go on meanwhile',
  },
  'POST /admin/server/held-streams/retry': {
    access: 'admin',
    summary: 'Try again now the streams that reactors hold behind a failed event',
  },
  'POST /admin/server/tasks/retry': {
    access: 'admin',
    summary: 'Try a failing task again now',
    body: TaskName,
  },
  'DELETE /admin/server/failed-jobs': {
    access: 'admin',
    summary: 'Forget the failed jobs. Sweeps do their work again in any case',
  },
  'GET /admin/server/backup': {
    access: 'admin',
    summary: 'Download a backup of everything',
    file: ['application/octet-stream'],
  },
  'GET /health/live': {
    access: 'anyone',
    summary: 'Answers 200 for as long as the process runs, with or without its database',
    answer: Health,
    routine: 'always',
  },
  'GET /health': {
    access: 'anyone',
    summary:
      'Answers 200 when moves can be taken, and 503 while the database is away, full or read-only, or the node is stopping',
    answer: Health,
    routine: 'always',
  },
} as const satisfies RouteGroup;

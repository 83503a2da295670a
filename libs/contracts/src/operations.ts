// GET    /admin/server                → ServerStatus
// POST   /admin/server/rebuild        → {}   (its progress is in ServerStatus)
// DELETE /admin/server/failed-jobs    → {}
// GET    /admin/server/backup         → a file
// GET    /metrics                     → Prometheus text
// GET    /me/data                     → PersonalData, as a file
// DELETE /me                          → {}
// DELETE /people/:id                  → {}
import { z } from 'zod';
import { Id, Instant } from './common';

const count = z.number().int();

export const RebuildProgress = z.object({
  projection: z.string(),
  step: count.describe('Which projection this is, from 1 to `steps`.'),
  steps: count,
  position: count,
  head: count,
});
export type RebuildProgress = z.infer<typeof RebuildProgress>;

export const NodeReport = z.object({
  id: Id,
  role: z.enum(['all', 'api', 'worker']),
  host: z.string(),
  version: z.string(),
  startedAt: Instant,
  sockets: count,
  memoryBytes: count,
  rebuilding: RebuildProgress.nullable(),
});
export type NodeReport = z.infer<typeof NodeReport>;

export const FailedJob = z.object({ queue: z.string(), id: z.string(), at: Instant, reason: z.string() });
export type FailedJob = z.infer<typeof FailedJob>;

export const ServerStatus = z.object({
  database: z.enum(['embedded', 'postgres']),
  queue: z.enum(['postgres', 'redis']),
  events: count,
  nodes: z.array(NodeReport),
  followers: z.array(
    z.object({
      name: z.string(),
      lag: count.describe('How many events the log is ahead.'),
      halt: z.object({ position: count, error: z.string() }).nullable(),
    }),
  ),
  failedJobs: z.array(FailedJob).nullable().describe('Null while the queue does not answer.'),
});
export type ServerStatus = z.infer<typeof ServerStatus>;

export const PersonalData = z
  .record(z.string(), z.array(z.record(z.string(), z.unknown())))
  .describe('What is stored about the person, by kind.');
export type PersonalData = z.infer<typeof PersonalData>;

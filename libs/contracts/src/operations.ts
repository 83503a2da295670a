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

const Failure = z.object({ position: count, error: z.string() });

export const FollowerReport = z.object({
  name: z.string(),
  version: count,
  lag: count.describe('How many events the log is ahead.'),
  halt: Failure.nullable().describe('The first event that it could not handle.'),
  rebuild: z.object({ version: count, position: count, halt: Failure.nullable() }).nullable(),
  frozen: z.boolean().describe('A worker has stopped in the middle of a batch, and a timeout will free it.'),
  heldStreams: count.describe(
    'Streams that a reactor holds behind an event that failed. Its other streams go on.',
  ),
  held: z
    .array(Failure.extend({ stream: z.string(), attempts: count, events: count }))
    .describe('The streams that have been held longest.'),
});
export type FollowerReport = z.infer<typeof FollowerReport>;

export const TaskName = z.object({ kind: z.string().max(100), key: z.string().max(500) });

export const TaskStatus = z.object({
  scheduled: count,
  due: count,
  failing: count,
  failures: z
    .array(TaskName.extend({ attempts: count, error: z.string(), retryAt: Instant }))
    .describe('The failing tasks that have been tried most often.'),
});
export type TaskStatus = z.infer<typeof TaskStatus>;

export const DatabaseFault = z.object({
  kind: z.enum(['disk-full', 'read-only', 'no-connections', 'refusing']),
  cause: z.string().describe("In Postgres's words."),
  since: Instant,
});
export type DatabaseFault = z.infer<typeof DatabaseFault>;

export const ServerStatus = z.object({
  database: z.enum(['embedded', 'postgres']),
  databaseFault: DatabaseFault.nullable().describe('Why this node can store no move, if it cannot.'),
  queue: z.enum(['postgres', 'redis']),
  events: count,
  nodes: z.array(NodeReport),
  followers: z.array(FollowerReport),
  tasks: TaskStatus,
  failedJobs: z.array(FailedJob).nullable().describe('Null while the queue does not answer.'),
});
export type ServerStatus = z.infer<typeof ServerStatus>;

export const PersonalData = z
  .record(z.string(), z.array(z.record(z.string(), z.unknown())))
  .describe('What is stored about the person, by kind.');
export type PersonalData = z.infer<typeof PersonalData>;

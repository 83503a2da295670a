import { Injectable } from '@nestjs/common';
import type { FollowerReport, ServerStatus } from '@tradecraft/contracts';
import { EventLog, findStalls, followerStatus, type FollowerStatus } from '@tradecraft/event-store';
import { Config } from '../platform/config';
import { Database, type Tables } from '../platform/database';
import { DatabaseHealth } from '../platform/database-health';
import { Queues } from '../platform/queues';
import { Tasks } from '../platform/tasks/tasks';
import { Nodes } from './nodes';

/** `halt` stands for a failure of any kind, so one alarm covers them all. */
function reportOf(
  { name, version, lag, halt, rebuild, heldStreams, held }: FollowerStatus,
  frozen: boolean,
): FollowerReport {
  const failure = halt ?? rebuild?.halt ?? held[0];
  const first = failure ? { position: failure.position, error: failure.error } : null;
  return { name, version, lag, halt: first, rebuild, frozen, heldStreams, held };
}

@Injectable()
export class Status {
  constructor(
    private readonly config: Config,
    private readonly db: Database,
    private readonly eventLog: EventLog,
    private readonly health: DatabaseHealth,
    private readonly nodes: Nodes,
    private readonly queues: Queues,
    private readonly tasks: Tasks,
  ) {}

  async read(): Promise<ServerStatus> {
    const [events, followers, stalls, databaseFault, tasks, failedJobs] = await Promise.all([
      this.eventLog.head(),
      followerStatus<Tables>(this.db),
      findStalls<Tables>(this.db),
      this.health.check(),
      this.tasks.status(),
      this.queues.failedJobs().catch(() => null),
    ]);
    const isFrozen = (name: string) => stalls.some((stall) => stall.follower === name && stall.isFrozen);
    return {
      databaseFault,
      database: this.config.env.DATABASE_URL ? 'postgres' : 'embedded',
      queue: this.config.env.REDIS_URL ? 'redis' : 'postgres',
      events,
      nodes: this.nodes.list(),
      followers: followers.map((follower) => reportOf(follower, isFrozen(follower.name))),
      tasks,
      failedJobs,
    };
  }
}

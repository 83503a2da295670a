import { Injectable } from '@nestjs/common';
import type { ServerStatus } from '@tradecraft/contracts';
import { EventLog, followerStatus } from '@tradecraft/event-store';
import { Config } from '../platform/config';
import { Database, type Tables } from '../platform/database';
import { Queues } from '../platform/queues';
import { Nodes } from './nodes';

@Injectable()
export class Status {
  constructor(
    private readonly config: Config,
    private readonly db: Database,
    private readonly eventLog: EventLog,
    private readonly nodes: Nodes,
    private readonly queues: Queues,
  ) {}

  async read(): Promise<ServerStatus> {
    const [events, followers, failedJobs] = await Promise.all([
      this.eventLog.head(),
      followerStatus<Tables>(this.db),
      this.queues.failedJobs().catch(() => null),
    ]);
    return {
      database: this.config.env.DATABASE_URL ? 'postgres' : 'embedded',
      queue: this.config.env.REDIS_URL ? 'redis' : 'postgres',
      events,
      nodes: this.nodes.list(),
      followers: followers.map(({ name, lag, halt }) => ({ name, lag, halt })),
      failedJobs,
    };
  }
}

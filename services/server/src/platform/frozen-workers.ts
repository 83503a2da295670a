import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { findStalls } from '@tradecraft/event-store';
import { Config } from './config';
import { Database, type Tables } from './database';
import { log } from './log';
import { Sweeps } from './sweeps';

const LOOK_EVERY_MS = 2000;

/** Raises the alert that a frozen worker can't. Postgres itself ends that worker's transaction: see `Database`. */
@Injectable()
export class FrozenWorkers implements OnApplicationBootstrap {
  private reported = new Set<string>();

  constructor(
    private readonly config: Config,
    private readonly db: Database,
    private readonly sweeps: Sweeps,
  ) {}

  onApplicationBootstrap(): void {
    if (this.config.env.DATABASE_URL)
      this.sweeps.add('Looking for frozen workers', { awake: LOOK_EVERY_MS }, () => this.look());
  }

  private async look(): Promise<number | void> {
    const stalls = await findStalls<Tables>(this.db);
    const frozen = new Set(stalls.flatMap(({ follower, isFrozen }) => (isFrozen ? follower : [])));
    for (const follower of frozen) {
      if (!this.reported.has(follower))
        log.error(
          { alert: 'worker-frozen', follower },
          `A worker has stopped in the middle of a batch of "${follower}". Postgres will roll the batch back, and another worker takes it over.`,
        );
    }
    this.reported = frozen;
    if (stalls.length > 0) return Date.now();
  }
}

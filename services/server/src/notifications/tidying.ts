import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DAY_MS, NOTIFICATION_LIMITS } from '@tradecraft/contracts';
import { Config } from '../platform/config';
import { Database } from '../platform/database';
import { Sweeps } from '../platform/sweeps';

/** Clears old items from inboxes and webhooks' logs. */
@Injectable()
export class Tidying implements OnApplicationBootstrap {
  constructor(
    private readonly config: Config,
    private readonly db: Database,
    private readonly sweeps: Sweeps,
  ) {}

  onApplicationBootstrap(): void {
    if (!this.config.runsWorkers) return;
    this.sweeps.add('Clearing old notifications', { awake: DAY_MS, asleep: DAY_MS }, async () => {
      const before = Date.now() - NOTIFICATION_LIMITS.keptDays * DAY_MS;
      await this.db.deleteFrom('notifications').where('at', '<', before).execute();
      await this.db.deleteFrom('webhook_deliveries').where('queued_at', '<', before).execute();
    });
  }
}

import { Injectable } from '@nestjs/common';
import { readCheckpoint } from '@tradecraft/event-store';
import { Config } from '../platform/config';
import { Database, type Tables, type Trx } from '../platform/database';
import { Timers } from '../platform/timers';

const EVERY_MS = 1000;

/** A projection with work that no event announces, such as a spectator delay running out. */
export interface Settles {
  name: string;
  isUnsettled(db: Database): Promise<boolean>;
  settle(trx: Trx): Promise<void>;
}

@Injectable()
export class Settling {
  constructor(
    private readonly config: Config,
    private readonly db: Database,
    private readonly timers: Timers,
  ) {}

  /** It holds the projection's checkpoint, so it takes turns with every worker's `apply`. */
  keep(projection: Settles): void {
    if (!this.config.runsWorkers) return;
    this.timers.every(`Settling ${projection.name}`, EVERY_MS, async () => {
      if (!(await projection.isUnsettled(this.db))) return;
      await this.db.transaction().execute(async (trx) => {
        await readCheckpoint<Tables>(trx, projection.name, { lock: true });
        await projection.settle(trx);
      });
    });
  }
}

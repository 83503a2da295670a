import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Config } from '../platform/config';
import { Database } from '../platform/database';
import { inBackground } from '../platform/log';
import { Sweeps } from '../platform/sweeps';
import { Uptime } from '../platform/uptime';
import { AFTER_AN_OUTAGE, Clocks, sweepTime } from './clocks';
import { GameStreams } from './game-streams';

const SWEEP_EVERY_MS = 500;
const AT_ONCE = 50;

/** Ends turns whose time is up, with or without an open browser. It runs where moves are taken, so never during an outage. */
@Injectable()
export class DeadlineSweep implements OnApplicationBootstrap {
  /** The deadlines that this node has seen, which keep clocks going while no worker updates `boards`. */
  private readonly seen = new Map<string, number>();
  private creditedRecovery = 0;

  constructor(
    private readonly config: Config,
    private readonly db: Database,
    private readonly clocks: Clocks,
    private readonly sweeps: Sweeps,
    private readonly uptime: Uptime,
    streams: GameStreams,
  ) {
    if (!config.servesApi) return;
    streams.onChange((id, state) => {
      const deadline = sweepTime(state);
      if (deadline === null) this.seen.delete(id);
      else this.seen.set(id, deadline);
    });
  }

  onApplicationBootstrap(): void {
    if (this.config.servesApi)
      this.sweeps.add('Sweeping deadlines', { awake: SWEEP_EVERY_MS }, () => this.sweep());
  }

  /** Resolves to the next deadline. */
  private async sweep(): Promise<number> {
    if (!this.uptime.hasStarted) return Date.now();
    // After an outage every running clock is due its credit, and players should see that at once.
    const recovery = this.uptime.lastRecovery;
    const horizon = recovery > this.creditedRecovery ? AFTER_AN_OUTAGE : Date.now();

    const rows = await this.db.selectFrom('boards').select('id').where('deadline', '<=', horizon).execute();
    const due = new Set(rows.map(({ id }) => id));
    for (const [id, deadline] of this.seen) if (deadline <= horizon) due.add(id);

    for (const ids = [...due]; ids.length > 0;) {
      const settling = ids.splice(0, AT_ONCE).map((id) => this.clocks.settle(id));
      for (const work of settling) inBackground('Settling a clock', work);
      await Promise.allSettled(settling);
    }
    this.creditedRecovery = recovery;
    return this.nextDeadline();
  }

  private async nextDeadline(): Promise<number> {
    const { stored } = await this.db
      .selectFrom('boards')
      .select(({ fn }) => fn.min<number | null>('deadline').as('stored'))
      .executeTakeFirstOrThrow();
    let next = stored ?? Infinity;
    for (const deadline of this.seen.values()) next = Math.min(next, deadline);
    return next;
  }
}

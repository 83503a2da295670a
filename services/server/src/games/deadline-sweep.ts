import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { isCorrespondence, MINUTE_MS } from '@tradecraft/contracts';
import { Config } from '../platform/config';
import { Database } from '../platform/database';
import { inBackground } from '../platform/log';
import { Sweeps } from '../platform/sweeps';
import { Uptime } from '../platform/uptime';
import { AFTER_AN_OUTAGE, Clocks, sweepTime } from './clocks';
import { GameStreams } from './game-streams';

const SWEEP_EVERY_MS = 500;
const AT_ONCE = 50;
/** A clock with longer than this to run can wait for its credit. */
const NEAR_MS = 30 * MINUTE_MS;

/** Ends turns whose time is up, with or without an open browser. It runs where moves are taken, so never during an outage. */
@Injectable()
export class DeadlineSweep implements OnApplicationBootstrap {
  /** The deadlines that this node has seen, which keep clocks going while no worker updates `boards`. A correspondence game's row has hours to arrive. */
  private readonly seen = new Map<string, number>();
  private creditedRecovery = { near: 0, distant: 0 };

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
      if (deadline === null || isCorrespondence(state.game.rules)) this.seen.delete(id);
      else this.seen.set(id, deadline);
    });
  }

  onApplicationBootstrap(): void {
    if (!this.config.servesApi) return;
    this.sweeps.add('Sweeping deadlines', { awake: SWEEP_EVERY_MS }, () => this.sweep());
    this.sweeps.add('Crediting distant deadlines', { awake: SWEEP_EVERY_MS }, () => this.creditDistant());
  }

  /** Resolves to the next deadline. */
  private async sweep(): Promise<number> {
    if (!this.uptime.hasStarted) return Date.now();
    // After an outage every running clock is due its credit, and players should see that at once.
    const recovery = this.uptime.lastRecovery;
    const isRecovering = recovery > this.creditedRecovery.near;
    const horizon = Date.now() + (isRecovering ? NEAR_MS : 0);

    const rows = await this.db
      .selectFrom('boards')
      .select('id')
      .where((eb) =>
        eb.or([
          eb('deadline', '<=', horizon),
          ...(isRecovering ? [eb('deadline', '=', AFTER_AN_OUTAGE)] : []),
        ]),
      )
      .execute();
    const due = new Set(rows.map(({ id }) => id));
    for (const [id, deadline] of this.seen) if (isRecovering || deadline <= horizon) due.add(id);

    await this.settle([...due]);
    this.creditedRecovery.near = recovery;
    return this.nextDeadline();
  }

  /** A sweep of its own, so that thousands of correspondence games keep no live clock waiting. */
  private async creditDistant(): Promise<void> {
    const recovery = this.uptime.lastRecovery;
    if (!this.uptime.hasStarted || recovery <= this.creditedRecovery.distant) return;
    // From the outage's end, so that this and the other sweep leave no gap between them.
    const distant = this.db
      .selectFrom('boards')
      .select('id')
      .where('deadline', '>', recovery + NEAR_MS);
    await this.settle((await distant.orderBy('deadline').execute()).map(({ id }) => id));
    this.creditedRecovery.distant = recovery;
  }

  private async settle(ids: string[]): Promise<void> {
    while (ids.length > 0) {
      const settling = ids.splice(0, AT_ONCE).map((id) => this.clocks.settle(id));
      for (const work of settling) inBackground('Settling a clock', work);
      await Promise.allSettled(settling);
    }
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

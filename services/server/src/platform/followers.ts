import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { RebuildProgress } from '@tradecraft/contracts';
import {
  catchUp,
  catchUpReactor,
  EventLog,
  FollowerHalted,
  rebuild,
  surveyFollowers,
  type CatchUpOptions,
  type Follower,
  type Reactor,
  type Interest,
} from '@tradecraft/event-store';
import { Config } from './config';
import { Database, type Tables } from './database';
import { inBackground, log } from './log';
import { Queues } from './queues';
import { Timers } from './timers';

export type Projection<Event> = Follower<Tables, Event>;

interface Runner {
  name: string;
  interest: Interest;
  catchUp(options: CatchUpOptions): Promise<unknown>;
  rebuild?(options: CatchUpOptions): Promise<unknown>;
  busy?: boolean;
  haltedAt?: number;
}

const QUEUE = 'followers';
/** A batch costs about as much for one move of a game as for twenty, so a busy node wakes the followers less often. */
const WAKE_EVERY_MS = { quiet: 200, busy: 700 };
const BUSY_FROM_APPENDS = 100;
const SWEEP_EVERY_MS = 1000;

/** Runs every projection and reactor. Each adds itself in its constructor. */
@Injectable()
export class Followers implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly runners: Runner[] = [];
  private readonly shutdown = new AbortController();

  constructor(
    private readonly config: Config,
    private readonly db: Database,
    private readonly eventLog: EventLog,
    private readonly queues: Queues,
    private readonly timers: Timers,
  ) {}

  addProjection<Event>(projection: Projection<Event>): void {
    this.runners.push({
      name: projection.name,
      interest: projection,
      catchUp: (options) => catchUp<Tables, Event>(this.db, this.eventLog, projection, options),
      rebuild: (options) => rebuild<Tables, Event>(this.db, this.eventLog, projection, options),
    });
  }

  addReactor<Event>(reactor: Reactor<Event>): void {
    this.runners.push({
      name: reactor.name,
      interest: reactor,
      catchUp: (options) => catchUpReactor<Tables, Event>(this.db, this.eventLog, reactor, options),
    });
  }

  /** Makes every read model again from the log. Reactors are left alone, since their commands have been sent. */
  async rebuild(onProgress: (progress: RebuildProgress) => void): Promise<string[]> {
    const projections = this.runners.filter((runner) => runner.rebuild !== undefined);
    for (const [index, runner] of projections.entries()) {
      const turn = { projection: runner.name, step: index + 1, steps: projections.length };
      onProgress({ ...turn, position: 0, head: 0 });
      await runner.rebuild?.({ onProgress: (progress) => onProgress({ ...turn, ...progress }) });
    }
    return projections.map(({ name }) => name);
  }

  onApplicationBootstrap(): void {
    // A plain deduplication would drop a wake-up that is sent while the job runs.
    const deduplication = { id: QUEUE, keepLastIfActive: true };
    const wake = () => inBackground('Waking the followers', this.addWakeUp({ deduplication }));
    let appends = 0;
    const rest = () => {
      const isBusy = appends >= BUSY_FROM_APPENDS;
      appends = 0;
      return isBusy ? WAKE_EVERY_MS.busy : WAKE_EVERY_MS.quiet;
    };
    const wakeSoon = this.timers.throttle('Waking the followers', rest, wake);
    this.eventLog.onAppended((streams) => {
      appends += streams.length;
      wakeSoon();
    });

    let wokenAt = -Infinity;
    this.queues.work(QUEUE, async () => {
      wokenAt = performance.now();
      // In turn, so that they leave the moves a core. If one is slow, the sweep sees to the others.
      for (const runner of await this.due()) await Promise.allSettled([this.run(runner)]);
    });
    if (!this.config.runsWorkers) return;
    this.timers.every('Sweeping the followers', SWEEP_EVERY_MS, async () => {
      if (wokenAt > performance.now() - SWEEP_EVERY_MS) return;
      // The sweep waits for none of them, so that a slow one holds up no other.
      for (const runner of await this.due()) this.timers.after(runner.name, 0, () => this.run(runner));
    });
  }

  onModuleDestroy(): void {
    this.shutdown.abort();
  }

  private waking = false;

  /** One at a time, or wake-ups would pile up in memory while Redis is away. */
  private async addWakeUp(options: Parameters<Queues['add']>[2]): Promise<void> {
    if (this.waking) return;
    this.waking = true;
    await this.queues.add(QUEUE, {}, options).finally(() => (this.waking = false));
  }

  private async due(): Promise<Runner[]> {
    const free = this.runners.filter(({ busy }) => !busy);
    const wants = free.map(({ name, interest: { categories, types } }) => ({ name, categories, types }));
    const names = await surveyFollowers<Tables>(this.db, wants);
    return free.filter(({ name }) => names.includes(name));
  }

  private async run(runner: Runner): Promise<void> {
    if (runner.busy) return;
    runner.busy = true;
    try {
      await runner.catchUp({ signal: this.shutdown.signal });
      runner.haltedAt = undefined;
    } catch (err) {
      if (!(err instanceof FollowerHalted)) throw err;
      if (runner.haltedAt !== err.position)
        log.error({ err: err.cause, alert: 'follower-halted' }, err.message);
      runner.haltedAt = err.position;
    } finally {
      runner.busy = false;
    }
  }
}

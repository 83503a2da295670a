import {
  Injectable,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
  type OnModuleInit,
} from '@nestjs/common';
import type { RebuildProgress } from '@tradecraft/contracts';
import {
  catchUp,
  catchUpReactor,
  continueRebuild,
  EventLog,
  FollowerHalted,
  isTransient,
  nextRetryAt,
  readCheckpoint,
  rebuildNameOf,
  requestRebuild,
  surveyFollowers,
  type CatchUpOptions,
  type Follower,
  type Reactor,
} from '@tradecraft/event-store';
import { Config } from './config';
import { Database, type Tables } from './database';
import { inBackground, log } from './log';
import { Queues } from './queues';
import { Sweeps } from './sweeps';
import { Timers } from './timers';

export type Projection<Event> = Follower<Tables, Event>;

interface Runner {
  name: string;
  catchUp(options: CatchUpOptions): Promise<unknown>;
  busy?: boolean;
  haltedAt?: number;
}

const QUEUE = 'followers';
/** A batch costs about as much for one move of a game as for twenty, so a busy node wakes the followers less often. */
const WAKE_EVERY_MS = { quiet: 200, busy: 700 };
const BUSY_FROM_APPENDS = 100;
const SWEEP_EVERY_MS = 1000;
const SAME_WAKE_UP_MS = 15_000;

/** Runs every projection and reactor. Each adds itself in its constructor. */
@Injectable()
export class Followers implements OnModuleInit, OnApplicationBootstrap, OnModuleDestroy {
  private readonly projections: Projection<unknown>[] = [];
  private readonly reactors: Reactor<unknown>[] = [];
  private readonly runners: Runner[] = [];
  private readonly rebuilders: Runner[] = [];
  private readonly shutdown = new AbortController();

  constructor(
    private readonly config: Config,
    private readonly db: Database,
    private readonly eventLog: EventLog,
    private readonly queues: Queues,
    private readonly sweeps: Sweeps,
    private readonly timers: Timers,
  ) {}

  addProjection<Event>(projection: Projection<Event>): void {
    this.projections.push(projection);
    this.runners.push({
      name: projection.name,
      catchUp: (options) => catchUp<Tables, Event>(this.db, this.eventLog, projection, options),
    });
    this.rebuilders.push({
      name: rebuildNameOf(projection),
      catchUp: (options) => continueRebuild<Tables, Event>(this.db, this.eventLog, projection, options),
    });
  }

  addReactor<Event>(reactor: Reactor<Event>): void {
    const { name } = reactor;
    this.reactors.push(reactor);
    this.runners.push({
      name,
      catchUp: ({ signal }) =>
        catchUpReactor<Tables, Event>(this.db, this.eventLog, reactor, {
          signal,
          onFailure: ({ stream, position }, err) =>
            log[isTransient(err) ? 'warn' : 'error'](
              { err, alert: 'follower-halted' },
              `"${name}" holds ${stream} at event ${position}`,
            ),
        }),
    });
  }

  /**
   * Makes every read model again from the log. If this process ends first, the workers finish the job.
   * Reactors are left alone, since their commands have been sent.
   */
  async rebuild(onProgress: (progress: RebuildProgress) => void): Promise<string[]> {
    const { db, projections } = this;
    const turns = projections.map(({ name }, index) => ({
      projection: name,
      step: index + 1,
      steps: projections.length,
    }));
    if (turns[0]) onProgress({ ...turns[0], position: 0, head: 0 });
    for (const projection of projections) await requestRebuild<Tables, unknown>(db, projection);
    for (const [index, turn] of turns.entries()) {
      await this.rebuilders[index]?.catchUp({
        signal: this.shutdown.signal,
        onProgress: (progress) => onProgress({ ...turn, ...progress }),
      });
    }
    return projections.map(({ name }) => name);
  }

  /** On every node and before it serves, so that a reactor which starts at the head misses nothing that this program appends. */
  async onModuleInit(): Promise<void> {
    for (const reactor of this.reactors) await readCheckpoint<Tables>(this.db, reactor.name, reactor);
    for (const projection of this.projections) {
      const { name, version } = await readCheckpoint<Tables>(this.db, projection.name, projection);
      if (version > projection.version)
        log.warn(
          `A newer Tradecraft has rebuilt "${name}", so this node leaves it alone. Upgrade, or run "tradecraft rebuild".`,
        );
    }
  }

  onApplicationBootstrap(): void {
    const wake = () => {
      // A plain deduplication would drop a wake-up that is sent while the job runs. The id changes now and then,
      // since a job whose end could not be recorded holds its id until BullMQ finds it stalled.
      const id = `${QUEUE}-${Math.floor(Date.now() / SAME_WAKE_UP_MS)}`;
      inBackground('Waking the followers', this.addWakeUp({ deduplication: { id, keepLastIfActive: true } }));
    };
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
    this.sweeps.add('Sweeping the followers', { awake: SWEEP_EVERY_MS }, async () => {
      if (wokenAt > performance.now() - SWEEP_EVERY_MS) return Date.now();
      // The sweep waits for none of them, so that a slow one holds up no other.
      for (const runner of await this.due()) this.timers.run(runner.name, () => this.run(runner));
      const isAtWork = [...this.runners, ...this.rebuilders].some(({ busy }) => busy);
      return isAtWork ? Date.now() : nextRetryAt<Tables>(this.db);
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

  /** Gives the followers that have work, and sets off the rebuilds that have, which nobody waits for. */
  private async due(): Promise<Runner[]> {
    const names = await surveyFollowers<Tables>(this.db, [...this.projections, ...this.reactors]);
    const isDue = ({ name, busy }: Runner) => !busy && names.includes(name);
    const rebuilders = this.rebuilders.filter(isDue);
    if (rebuilders.length > 0) this.timers.run('Rebuilding', () => this.rebuildInTurn(rebuilders));
    return this.runners.filter(isDue);
  }

  private async rebuildInTurn(rebuilders: Runner[]): Promise<void> {
    if (this.rebuilders.some(({ busy }) => busy)) return;
    for (const rebuilder of rebuilders) await this.run(rebuilder);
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

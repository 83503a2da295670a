import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { MINUTE_MS } from '@tradecraft/contracts';
import { deriveId, messageOf } from '@tradecraft/event-store';
import { Config } from '../config';
import { Database } from '../database';
import { inBackground, log } from '../log';
import { Queues } from '../queues';
import { Signals } from '../signals';
import { Timers } from '../timers';
import { Lease, LEASE_MS, nextTasks, type TaskId } from './task-rows';
import type { Task, TaskKind } from './tasks';

/** It may run again after a crash, so it must be safe to repeat. To have the task stay, it gives the next due time. */
export type TaskHandler<Kind extends TaskKind> = (task: Task<Kind>) => Promise<{ againAt: number } | void>;

const QUEUE = 'tasks';
const AT_ONCE = 4;
const OUTSIDE_AT_ONCE = 8;
const LOOK_AHEAD = 200;
const LOOK_AT_MOST_EVERY_MS = 100;
/** A task that no job has taken up by then is run from its row, so that none waits for Redis. */
const QUEUE_PATIENCE_MS = 1000;
/** Bounds the harm of a clock that jumps. */
const LONGEST_SLEEP_MS = 10 * MINUTE_MS;

/** Hands tasks to BullMQ as they fall due. It sleeps until the next is, or until a signal says that the rows have changed. */
@Injectable()
export class TaskRunner implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly handlers = new Map<string, TaskHandler<never>>();
  private readonly outsideKinds = new Set<string>();
  private readonly outsideRuns = new Set<string>();
  private readonly look: () => void;
  private alarm?: NodeJS.Timeout;
  private isQueuing = false;
  private isDraining = false;
  private isStopped = false;

  constructor(
    private readonly config: Config,
    private readonly db: Database,
    private readonly queues: Queues,
    private readonly signals: Signals,
    private readonly timers: Timers,
  ) {
    this.look = timers.throttle('Looking for tasks', LOOK_AT_MOST_EVERY_MS, () => this.dispatch());
  }

  /** Call it in a constructor. A worker leaves the kinds that it doesn't know to those that do. */
  handle<Kind extends TaskKind>(kind: Kind, handler: TaskHandler<Kind>): void {
    this.handlers.set(kind, handler);
  }

  /** For a task that waits on another host. These run from their rows, in slots of their own, so a slow host delays no deadline. */
  handleOutside<Kind extends TaskKind>(kind: Kind, handler: TaskHandler<Kind>): void {
    this.handle(kind, handler);
    this.outsideKinds.add(kind);
  }

  onApplicationBootstrap(): void {
    this.queues.work<TaskId>(QUEUE, (id) => this.run(id), AT_ONCE);
    if (!this.config.runsWorkers) return;
    this.signals.on('tasks-changed', this.look);
    this.signals.on('reconnected', this.look);
    this.look();
  }

  onModuleDestroy(): void {
    this.isStopped = true;
    clearTimeout(this.alarm);
  }

  private async dispatch(): Promise<void> {
    // Set first, so that a look which fails is followed by another.
    this.lookAgainIn(QUEUE_PATIENCE_MS);
    const kinds = [...this.handlers.keys()].filter((kind) => !this.outsideKinds.has(kind));
    const outside = await this.survey([...this.outsideKinds], 2 * OUTSIDE_AT_ONCE);
    this.startOutside(outside.due);
    const { due, lookAt } = await this.survey(kinds, LOOK_AHEAD);
    const now = Date.now();
    this.lookAgainIn(Math.min(lookAt - now, outside.lookAt - now, LONGEST_SLEEP_MS));

    inBackground('Queuing tasks', this.enqueue(due));
    const overdue = due.filter(({ freeAt }) => freeAt + QUEUE_PATIENCE_MS <= now);
    if (overdue.length > 0) this.timers.after('Running overdue tasks', 0, () => this.drain(overdue));
  }

  /** The first tasks that are due, and the time at which to look again. A run that ends also causes a look. */
  private async survey(kinds: string[], limit: number) {
    const next = await nextTasks(this.db, kinds, limit);
    const now = Date.now();
    const due = next.filter(({ freeAt }) => freeAt <= now);
    const nextAt = next[due.length]?.freeAt ?? Infinity;
    return { due, lookAt: due.length > 0 ? Math.min(nextAt, now + QUEUE_PATIENCE_MS) : nextAt };
  }

  private startOutside(due: TaskId[]): void {
    for (const { kind, key } of due) {
      const name = `${kind} ${key}`;
      if (this.outsideRuns.has(name) || this.outsideRuns.size >= OUTSIDE_AT_ONCE) continue;
      this.outsideRuns.add(name);
      this.timers.run(kind, () => this.run({ kind, key }).finally(() => this.outsideRuns.delete(name)));
    }
  }

  private lookAgainIn(milliseconds: number): void {
    clearTimeout(this.alarm);
    if (!this.isStopped) this.alarm = setTimeout(this.look, milliseconds);
  }

  /** One round at a time, or jobs would pile up in memory while Redis is away. */
  private async enqueue(due: Awaited<ReturnType<typeof nextTasks>>): Promise<void> {
    if (this.isQueuing) return;
    this.isQueuing = true;
    try {
      for (const { kind, key, revision, freeAt } of due)
        await this.queues.add(QUEUE, { kind, key }, { jobId: deriveId(revision, String(freeAt)) });
    } finally {
      this.isQueuing = false;
    }
  }

  private async drain(overdue: TaskId[]): Promise<void> {
    if (this.isDraining) return;
    this.isDraining = true;
    try {
      for (const id of overdue) await this.run(id);
    } finally {
      this.isDraining = false;
    }
  }

  /** A job is only a pointer to the row, so one that is late, doubled or stale does nothing. */
  private async run(id: TaskId): Promise<void> {
    const handler = this.handlers.get(id.kind);
    const lease = handler && !this.isStopped && (await Lease.take(this.db, id));
    if (!lease) return;
    const { kind, key, data, attempts } = lease.task;
    const renewal = setInterval(() => inBackground('Renewing a lease', lease.renew()), LEASE_MS / 4).unref();
    try {
      const outcome = await handler({ kind, key, data } as Task<never>);
      await (outcome ? lease.repeatAt(outcome.againAt) : lease.complete());
    } catch (err) {
      log.error({ err, alert: 'task-failed', kind, key, attempts }, `A ${kind} task failed`);
      await lease.fail(messageOf(err));
    } finally {
      clearInterval(renewal);
      this.signals.send('tasks-changed', null);
    }
  }
}

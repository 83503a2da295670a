import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { message, type FailedJob } from '@tradecraft/contracts';
import {
  isNotConnectionError,
  Queue,
  Worker,
  type ConnectionOptions,
  type JobsOptions,
  type WorkerOptions,
} from 'bullmq';
import { setTimeout as sleep } from 'node:timers/promises';
import { Config } from './config';
import { Database } from './database';
import { log } from './log';
import { postgresBackend, redisBackend, type QueueBackend } from './queue-backends';
import { Refusal } from './refusal';
import { Timers } from './timers';

const RETENTION: JobsOptions = { removeOnComplete: true, removeOnFail: { count: 100 } };
const CLOSE_WITHIN_MS = 3000;
const ANSWER_WITHIN_MS = 3000;
const REST_MS = 2000;
const COMPLAIN_EVERY_MS = 60_000;

/** A new job wakes a worker by itself, so it seldom needs to look. `drainDelay` is in seconds. */
const RESTFUL: Partial<WorkerOptions> = { drainDelay: 120, stalledInterval: 60_000, runRetryDelay: REST_MS };

/** BullMQ waits for as long as Redis is away. */
async function promptly<T>(work: Promise<T>): Promise<T> {
  const late = sleep(ANSWER_WITHIN_MS, undefined, { ref: false }).then(() => {
    throw new Refusal(503, 'try-again', message('refusal.operations.queueAway'));
  });
  return Promise.race([work, late]);
}

/** BullMQ, on Redis or else on Postgres. Jobs are wake-ups: a sweep must cover for any that is lost. */
@Injectable()
export class Queues implements OnModuleInit, OnModuleDestroy {
  private readonly backend: QueueBackend;
  private readonly queues = new Map<string, Promise<Queue>>();
  private readonly opened = new Set<Queue | Worker>();
  private readonly names = new Set<string>();
  private complainedAt = -Infinity;

  constructor(
    private readonly config: Config,
    db: Database,
    private readonly timers: Timers,
  ) {
    const url = config.env.REDIS_URL;
    this.backend = url ? redisBackend(url) : postgresBackend(db.settings);
  }

  onModuleInit(): Promise<void> {
    return this.backend.prepare();
  }

  /** Waits for as long as Redis is away, so never make a caller wait for it. */
  async add(name: string, data: object, options?: JobsOptions): Promise<void> {
    await (await this.queue(name)).add(name, data, options);
  }

  /** Does nothing in the api role. Call it from `onApplicationBootstrap`. */
  work<Data>(name: string, handle: (data: Data) => Promise<unknown>, concurrency = 1): void {
    this.names.add(name);
    if (!this.config.runsWorkers) return;
    const create = (connection: ConnectionOptions) => {
      const options = { ...RESTFUL, connection, concurrency, autorun: false };
      const worker = new Worker<Data>(name, async ({ data }) => void (await handle(data)), options);
      worker.on('error', (err) => this.rest(worker, err));
      return worker.on('failed', (_job, err) => log.warn({ err }, `A ${name} job failed`));
    };
    this.open(create)
      .then((worker) => worker.run())
      .catch((err: unknown) => {
        this.complain(err);
        this.timers.after('Starting a worker', REST_MS, () => this.work(name, handle, concurrency));
      });
  }

  /** The latest first. */
  async failedJobs(): Promise<FailedJob[]> {
    const lists = await this.inEachQueue((queue) => queue.getFailed());
    return lists
      .flat()
      .map((job) => ({
        queue: job.queueName,
        id: job.id ?? '',
        at: job.finishedOn ?? job.timestamp,
        reason: job.failedReason,
      }))
      .sort((a, b) => b.at - a.at);
  }

  async clearFailedJobs(): Promise<void> {
    await this.inEachQueue((queue) => queue.clean(0, 0, 'failed'));
  }

  async onModuleDestroy(): Promise<void> {
    const closing = Promise.allSettled([...this.opened].map((open) => open.close()));
    await Promise.race([
      closing.then(() => this.backend.close()),
      sleep(CLOSE_WITHIN_MS, undefined, { ref: false }),
    ]);
  }

  private inEachQueue<T>(use: (queue: Queue) => Promise<T>): Promise<T[]> {
    return promptly(Promise.all([...this.names].map((name) => this.queue(name).then(use))));
  }

  private queue(name: string): Promise<Queue> {
    let queue = this.queues.get(name);
    if (!queue) {
      queue = this.open((connection) =>
        new Queue(name, { connection, defaultJobOptions: RETENTION }).on('error', (err) =>
          log.debug({ err }, `The ${name} queue lost its connection`),
        ),
      );
      this.queues.set(name, queue);
      queue.catch(() => this.queues.delete(name));
    }
    return queue;
  }

  /** BullMQ keeps a failed first connection for good, so whatever has had one is thrown away. */
  private async open<T extends Queue | Worker>(create: (connection: ConnectionOptions) => T): Promise<T> {
    const made = create(await this.backend.connection());
    this.opened.add(made);
    try {
      await made.waitUntilReady();
      return made;
    } catch (error) {
      this.opened.delete(made);
      await made.close();
      throw error;
    }
  }

  /** BullMQ waits after a connection is refused. After any other error, as from a full or read-only store, it asks again at once. */
  private rest(worker: Worker, err: Error): void {
    this.complain(err);
    if (!isNotConnectionError(err) || !worker.isRunning() || worker.isPaused()) return;
    void worker.pause(true);
    this.timers.after('Resuming a worker', REST_MS, () => worker.resume());
  }

  private complain(err: unknown): void {
    if (performance.now() - this.complainedAt < COMPLAIN_EVERY_MS) return;
    this.complainedAt = performance.now();
    log.warn({ err }, 'The job queue fails. Sweeps do its work meanwhile');
  }
}

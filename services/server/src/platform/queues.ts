import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { message, type FailedJob } from '@tradecraft/contracts';
import {
  createPostgresBackend,
  Queue,
  setDefaultBackendFactory,
  Worker,
  type ConnectionOptions,
  type JobsOptions,
} from 'bullmq';
import { Redis } from 'ioredis';
import { setTimeout as sleep } from 'node:timers/promises';
import { Config } from './config';
import { Database } from './database';
import { log } from './log';
import { Refusal } from './refusal';
import { causeOf, StartupError } from './startup-error';

const RETENTION: JobsOptions = { removeOnComplete: true, removeOnFail: { count: 100 } };
const CLOSE_WITHIN_MS = 3000;
const ANSWER_WITHIN_MS = 3000;

/** BullMQ waits for as long as Redis is away. */
async function promptly<T>(work: Promise<T>): Promise<T> {
  const late = sleep(ANSWER_WITHIN_MS, undefined, { ref: false }).then(() => {
    throw new Refusal(503, 'try-again', message('refusal.operations.queueAway'));
  });
  return Promise.race([work, late]);
}

async function checkRedis(url: string): Promise<void> {
  const redis = new Redis(url, { lazyConnect: true, retryStrategy: () => null, connectTimeout: 5000 });
  let firstError: unknown;
  redis.on('error', (error) => (firstError ??= error));
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    throw new StartupError(`Redis did not answer. Check REDIS_URL: ${causeOf(firstError ?? error)}`);
  } finally {
    redis.disconnect();
  }
}

/** BullMQ, on Redis or else on Postgres. Jobs are wake-ups: a sweep must cover for any that is lost. */
@Injectable()
export class Queues implements OnModuleInit, OnModuleDestroy {
  private readonly connection: ConnectionOptions;
  private readonly queues = new Map<string, Queue>();
  private readonly workers: Worker[] = [];
  private readonly names = new Set<string>();

  constructor(
    private readonly config: Config,
    { connectionString }: Database,
  ) {
    const url = config.env.REDIS_URL;
    if (!url) setDefaultBackendFactory(createPostgresBackend);
    this.connection = url ? { url } : { connectionString, migrate: true, max: 3 };
  }

  async onModuleInit(): Promise<void> {
    if (this.config.env.REDIS_URL) await checkRedis(this.config.env.REDIS_URL);
  }

  /** Waits for as long as Redis is away, so never make a caller wait for it. */
  async add(name: string, data: object, options?: JobsOptions): Promise<void> {
    await this.queue(name).add(name, data, options);
  }

  /** Does nothing in the api role. Call it from `onApplicationBootstrap`. */
  work<Data>(name: string, handle: (data: Data) => Promise<unknown>, concurrency = 1): void {
    this.names.add(name);
    if (!this.config.runsWorkers) return;
    const worker = new Worker<Data>(name, async ({ data }) => void (await handle(data)), {
      connection: this.connection,
      concurrency,
    });
    worker.on('error', (err) => log.debug({ err }, `The ${name} worker lost its connection`));
    worker.on('failed', (_job, err) => log.warn({ err }, `A ${name} job failed`));
    this.workers.push(worker);
  }

  /** The latest first. */
  async failedJobs(): Promise<FailedJob[]> {
    const lists = await promptly(Promise.all([...this.names].map((name) => this.queue(name).getFailed())));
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
    await promptly(Promise.all([...this.names].map((name) => this.queue(name).clean(0, 0, 'failed'))));
  }

  async onModuleDestroy(): Promise<void> {
    const closing = [...this.workers, ...this.queues.values()].map((open) => open.close());
    await Promise.race([Promise.allSettled(closing), sleep(CLOSE_WITHIN_MS, undefined, { ref: false })]);
  }

  private queue(name: string): Queue {
    let queue = this.queues.get(name);
    if (!queue) {
      queue = new Queue(name, { connection: this.connection, defaultJobOptions: RETENTION });
      queue.on('error', (err) => log.debug({ err }, `The ${name} queue lost its connection`));
      this.queues.set(name, queue);
    }
    return queue;
  }
}

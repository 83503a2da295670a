import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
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
import { causeOf, StartupError } from './startup-error';

const RETENTION: JobsOptions = { removeOnComplete: true, removeOnFail: { count: 100 } };
const CLOSE_WITHIN_MS = 3000;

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

  constructor(
    private readonly config: Config,
    { connectionString }: Database,
  ) {
    const url = config.env.REDIS_URL;
    if (!url) setDefaultBackendFactory(createPostgresBackend);
    this.connection = url ? { url } : ({ connectionString, migrate: true, max: 3 } as ConnectionOptions);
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
    if (!this.config.runsWorkers) return;
    const worker = new Worker<Data>(name, async ({ data }) => void (await handle(data)), {
      connection: this.connection,
      concurrency,
    });
    worker.on('error', (err) => log.debug({ err }, `The ${name} worker lost its connection`));
    worker.on('failed', (_job, err) => log.warn({ err }, `A ${name} job failed`));
    this.workers.push(worker);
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

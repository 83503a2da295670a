import {
  assertSchemaCompatibility,
  createPostgresBackend,
  DEFAULT_SCHEMA,
  LATEST_SCHEMA_VERSION,
  runMigrations,
  setDefaultBackendFactory,
  type ConnectionOptions,
} from 'bullmq';
import { Redis } from 'ioredis';
import pg from 'pg';
import { CONNECTIONS, PATIENCE_AT_START_MS } from './database';
import { causeOf, StartupError } from './startup-error';

export interface QueueBackend {
  /** Throws a `StartupError` if jobs can't be kept there. */
  prepare(): Promise<void>;
  connection(): Promise<ConnectionOptions>;
  close(): Promise<void>;
}

async function checkRedis(url: string): Promise<void> {
  const redis = new Redis(url, {
    lazyConnect: true,
    retryStrategy: () => null,
    connectTimeout: PATIENCE_AT_START_MS,
    commandTimeout: PATIENCE_AT_START_MS,
  });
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

export const redisBackend = (url: string): QueueBackend => ({
  prepare: () => checkRedis(url),
  connection: () => Promise.resolve({ url }),
  close: () => Promise.resolve(),
});

/** Migrating needs the right to create a schema even when there is nothing to do, so it looks first. */
async function migrateQueue(pool: pg.Pool): Promise<void> {
  const client = await pool.connect();
  try {
    const version = await assertSchemaCompatibility(client).catch(() => 0);
    if (version < LATEST_SCHEMA_VERSION) await runMigrations(client);
  } catch (error) {
    const lacksRight = error instanceof pg.DatabaseError && error.code === '42501';
    const advice = lacksRight ? ' Grant its role CREATE on the database, or set REDIS_URL.' : '';
    throw new StartupError(
      `The job queue's schema "${DEFAULT_SCHEMA}" could not be made: ${causeOf(error)}.${advice}`,
    );
  } finally {
    client.release();
  }
}

/** All queues and workers share one pool, so that a process's connections have a known bound. */
export function postgresBackend(settings: pg.ClientConfig): QueueBackend {
  setDefaultBackendFactory(createPostgresBackend);
  const pool = new pg.Pool({
    ...settings,
    options: `${settings.options ?? ''} -c search_path=${DEFAULT_SCHEMA}`,
    max: CONNECTIONS.queue,
    connectionTimeoutMillis: PATIENCE_AT_START_MS,
    keepAlive: true,
  });
  // Each queue and worker listens for the pool's errors.
  pool.setMaxListeners(0).on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return {
    prepare: () => migrateQueue(pool),
    // A queue that fails to open leaves its listener on the pool, so none is made while Postgres is away.
    connection: () => pool.query('select').then(() => pool),
    close: () => pool.end(),
  };
}

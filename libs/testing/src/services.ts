import { Redis } from 'ioredis';
import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { REDIS_DATABASES } from './local-redis';

type Describe = (name: string, tests: () => void) => void;

const { TEST_POSTGRES_URL, TEST_REDIS_URL } = process.env;

/** For tests that the embedded database can't stand in for. They are skipped where no real servers were found. */
export const describeOnRealServices: Describe = (name, tests) => {
  const { describe } = globalThis as unknown as { describe: Describe & { skip: Describe } };
  (TEST_POSTGRES_URL ? describe : describe.skip)(name, tests);
};

/** The URL of a new, empty database on the Postgres that this run shares. */
export async function createDatabase(): Promise<string> {
  if (!TEST_POSTGRES_URL)
    throw new Error('There is no real Postgres. Put this test in describeOnRealServices.');
  const name = `test_${randomBytes(8).toString('hex')}`;
  const client = new pg.Client(TEST_POSTGRES_URL);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return new URL(name, TEST_POSTGRES_URL).href;
}

async function createRedisDatabase(url: string): Promise<string> {
  const redis = new Redis(url);
  try {
    const number = await redis.incr('databases-given-out');
    if (number >= REDIS_DATABASES) throw new Error('The tests have used up the numbered Redis databases.');
    return `${url}/${number}`;
  } finally {
    redis.disconnect();
  }
}

/** Settings for a server with empty storage of its own. With no real servers there are none, which means the embedded default. */
export async function storageEnv(): Promise<Record<string, string>> {
  if (!TEST_REDIS_URL) return {};
  return { DATABASE_URL: await createDatabase(), REDIS_URL: await createRedisDatabase(TEST_REDIS_URL) };
}

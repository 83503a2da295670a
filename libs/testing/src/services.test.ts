import { Redis } from 'ioredis';
import pg from 'pg';
import { describeOnRealServices, eventually, startLocalPostgres, startLocalRedis, storageEnv } from './index';
import { findPostgres } from './local-postgres';
import { findRedis } from './local-redis';

async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

async function redisCall(url, ...command) {
  const redis = new Redis(url);
  return redis.call(...command).finally(() => redis.disconnect());
}

test('eventually gives the last failure when time runs out', async () => {
  let tries = 0;
  await eventually(() => expect(++tries).toBe(3));
  await expect(eventually(() => Promise.reject(new Error('not yet')), { timeout: 20 })).rejects.toThrow(
    'not yet',
  );
});

describeOnRealServices('the shared servers', () => {
  test('two test servers share no table and no key', async () => {
    const [first, second] = await Promise.all([storageEnv(), storageEnv()]);
    await query(first.DATABASE_URL, 'create table mine ()');
    await redisCall(first.REDIS_URL, 'set', 'mine', '1');

    await expect(query(second.DATABASE_URL, 'table mine')).rejects.toThrow('does not exist');
    expect(await redisCall(second.REDIS_URL, 'get', 'mine')).toBeNull();
  });
});

(findPostgres() && findRedis() ? describe : describe.skip)('servers of a test’s own', () => {
  test('Postgres recovers its rows after a crash', async () => {
    const postgres = await startLocalPostgres({ fsync: true });
    try {
      await query(postgres.url, 'create table kept as select 7 as n');
      await postgres.crash();
      await expect(query(postgres.url, 'table kept')).rejects.toThrow('ECONNREFUSED');
      await postgres.restart();
      expect(await query(postgres.url, 'table kept')).toEqual([{ n: 7 }]);
    } finally {
      await postgres.stop();
    }
  });

  test('Redis comes back empty', async () => {
    const redis = await startLocalRedis();
    try {
      await redisCall(redis.url, 'set', 'lost', '1');
      await redis.restart();
      expect(await redisCall(redis.url, 'get', 'lost')).toBeNull();
    } finally {
      await redis.stop();
    }
  });
});

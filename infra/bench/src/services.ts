import { startLocalPostgres, startLocalRedis } from '@tradecraft/testing';
import pg from 'pg';

export interface Services {
  /** A new database, or a copy of one that nobody is connected to. */
  database(name: string, template?: string): Promise<string>;
  storage(name: string, template?: string): Promise<Record<string, string>>;
  /** Takes over a running server, to stop it at the end. */
  keep<Server extends { stop(): Promise<void> }>(starting: Promise<Server>): Promise<Server>;
}

/** A Postgres with fsync on and a Redis, both of this run's own. */
export async function withServices<T>(use: (services: Services) => Promise<T>): Promise<T> {
  const running: { stop(): Promise<void> }[] = [];
  const keep: Services['keep'] = async (starting) => {
    const server = await starting;
    running.unshift(server);
    return server;
  };
  const stopAll = async () => {
    for (const server of running.splice(0)) await server.stop();
  };
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void stopAll().finally(() => process.exit(1)));

  try {
    const postgres = await keep(startLocalPostgres({ fsync: true }));
    const redis = await keep(startLocalRedis());
    let redisDatabases = 0;
    const database = async (name: string, template = 'template1') => {
      const client = new pg.Client(postgres.url);
      await client.connect();
      await client.query(`create database ${name} template ${template}`).finally(() => client.end());
      return new URL(name, postgres.url).href;
    };
    const storage = async (name: string, template?: string) => ({
      DATABASE_URL: await database(name, template),
      REDIS_URL: `${redis.url}/${redisDatabases++}`,
    });
    return await use({ database, storage, keep });
  } finally {
    await stopAll();
  }
}

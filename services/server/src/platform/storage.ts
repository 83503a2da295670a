import {
  findEmbeddedPostgres,
  startEmbeddedPostgres,
  type EmbeddedPostgres,
} from '@tradecraft/embedded-postgres';
import type { Config } from './config';
import { CONNECTIONS, Database } from './database';
import { reachPostgres } from './reach-postgres';
import { causeOf, StartupError } from './startup-error';

export interface Storage {
  db: Database;
  /** Present when this process started the embedded database. */
  embedded?: EmbeddedPostgres;
  close(): Promise<void>;
}

async function startEmbedded(dataDir: string): Promise<EmbeddedPostgres> {
  try {
    return await startEmbeddedPostgres({ dataDir });
  } catch (error) {
    throw new StartupError(causeOf(error));
  }
}

async function openEmbedded(dataDir: string, besideServer: boolean): Promise<Storage> {
  // They describe some other Postgres, and pg would read them for every connection.
  for (const name of Object.keys(process.env)) if (name.startsWith('PG')) delete process.env[name];

  const running = besideServer ? await findEmbeddedPostgres({ dataDir }) : undefined;
  const embedded = running ? undefined : await startEmbedded(dataDir);
  const db = new Database(running ?? (embedded as EmbeddedPostgres).connectionString);
  const close = async () => {
    await db.pool.end();
    await embedded?.stop();
  };
  return { db, embedded, close };
}

/** `reserved` is how many connections the process needs beside its pool. */
async function openPostgres(url: string, reserved: number): Promise<Storage> {
  const { settings, connectionLimit } = await reachPostgres(url);
  const needed = reserved + CONNECTIONS.leastInPool;
  if (connectionLimit < needed)
    throw new StartupError(
      `Postgres allows this role ${connectionLimit} connections, and Tradecraft needs ${needed}. Raise the CONNECTION LIMIT of the role or database, or max_connections.`,
    );
  const max = Math.min(CONNECTIONS.mostInPool, connectionLimit - reserved);
  const db = new Database(settings, { max, tunesSessions: true });
  return { db, close: () => db.pool.end() };
}

/** With `besideServer`, it joins the embedded database of a server that is running, if there is one. */
export function openStorage({ env }: Config, { besideServer = false } = {}): Promise<Storage> {
  if (!env.DATABASE_URL) return openEmbedded(env.DATA_DIR, besideServer);
  const forServing = CONNECTIONS.listener + (env.REDIS_URL ? 0 : CONNECTIONS.queue);
  return openPostgres(env.DATABASE_URL, besideServer ? 0 : forServing);
}

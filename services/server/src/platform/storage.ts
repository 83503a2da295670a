import {
  findEmbeddedPostgres,
  startEmbeddedPostgres,
  type EmbeddedPostgres,
} from '@tradecraft/embedded-postgres';
import type { Config } from './config';
import { Database } from './database';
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

/** With `besideServer`, it joins the embedded database of a server that is running, if there is one. */
export async function openStorage({ env }: Config, { besideServer = false } = {}): Promise<Storage> {
  const running =
    env.DATABASE_URL ?? (besideServer ? await findEmbeddedPostgres({ dataDir: env.DATA_DIR }) : undefined);
  const embedded = running ? undefined : await startEmbedded(env.DATA_DIR);
  const db = new Database(running ?? (embedded as EmbeddedPostgres).connectionString);
  const close = async () => {
    await db.pool.end();
    await embedded?.stop();
  };

  try {
    await db.pool.query('select 1');
  } catch (error) {
    await close();
    throw new StartupError(`Postgres did not answer. Check DATABASE_URL: ${causeOf(error)}`);
  }
  return { db, embedded, close };
}

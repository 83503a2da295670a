import { isTransient } from '@tradecraft/event-store';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { PATIENCE_AT_START_MS } from './database';
import { waysToConnect } from './database-url';
import { causeOf, StartupError } from './startup-error';

const OLDEST_VERSION = 13;
const AGAIN_AFTER_MS = 1000;
/** No connection is free, or Postgres is still starting. */
const NOT_YET = new Set(['53300', '57P03']);

export interface Reached {
  settings: pg.ClientConfig;
  /** The most that this role can ever have open in this database. */
  connectionLimit: number;
}

const SURVEY = `
  select current_setting('server_version_num')::int / 10000 as version, least(
    current_setting('max_connections')::int
      - case when rolsuper then 0 else current_setting('superuser_reserved_connections')::int end,
    case when not rolsuper then least(nullif(rolconnlimit, -1), nullif(datconnlimit, -1)) end
  ) as "connectionLimit"
  from pg_roles, pg_database where rolname = session_user and datname = current_database()`;

async function survey(settings: pg.ClientConfig): Promise<Reached> {
  const patience = { connectionTimeoutMillis: PATIENCE_AT_START_MS, query_timeout: PATIENCE_AT_START_MS };
  const client = new pg.Client({ ...settings, ...patience }).on('error', () => {});
  try {
    await client.connect();
    const { rows } = await client.query<{ version: number; connectionLimit: number }>(SURVEY);
    const { version, connectionLimit } = rows[0] as (typeof rows)[number];
    if (version < OLDEST_VERSION)
      throw new StartupError(`This is Postgres ${version}. Tradecraft needs ${OLDEST_VERSION} or later.`);
    return { settings, connectionLimit };
  } finally {
    await client.end();
  }
}

/** Of two failures, one that Postgres itself gave says more than a handshake that it turned down. */
async function firstThatWorks(ways: pg.ClientConfig[]): Promise<Reached> {
  const failures: unknown[] = [];
  for (const way of ways) {
    try {
      return await survey(way);
    } catch (error) {
      // Trying on would give up TLS for a reason that has nothing to do with it.
      if (error instanceof StartupError || isTransient(error) || causeOf(error) === 'timeout expired')
        throw error;
      failures.push(error);
    }
  }
  throw failures.find((error) => error instanceof pg.DatabaseError) ?? failures[0];
}

function read(url: string): pg.ClientConfig[] {
  try {
    return waysToConnect(url);
  } catch (error) {
    throw new StartupError(`DATABASE_URL cannot be used: ${causeOf(error)}.`);
  }
}

/** Finds the settings that Postgres accepts, which every connection of this process then uses. */
export async function reachPostgres(url: string): Promise<Reached> {
  const ways = read(url);
  const deadline = performance.now() + PATIENCE_AT_START_MS;
  for (let tries = 0; ; tries++) {
    try {
      return await firstThatWorks(ways);
    } catch (error) {
      if (error instanceof StartupError) throw error;
      const mayPass = error instanceof pg.DatabaseError && NOT_YET.has(error.code ?? '');
      if (!mayPass || performance.now() > deadline)
        throw new StartupError(`Postgres did not answer. Check DATABASE_URL: ${causeOf(error)}`);
      if (tries === 0) console.error(`Waiting up to a minute for Postgres: ${causeOf(error)}`);
      await sleep(AGAIN_AFTER_MS);
    }
  }
}

import { createDatabase } from '@tradecraft/testing';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { addVersionsAndHeldEvents, createEventStoreTables, EventLog } from '../index';

/** Gives each test an empty database, and as many nodes on it as it asks for. */
export function useCluster() {
  const pools = [];
  let url;

  function node(upcasters = {}) {
    const pool = new pg.Pool({ connectionString: url, max: 4 });
    pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
    const origin = `node-${pools.push(pool)}`;
    const db = new Kysely({ dialect: new PostgresDialect({ pool }) });
    return { url, origin, pool, db, log: new EventLog(pool, { origin, upcasters }) };
  }

  beforeEach(async () => {
    url = await createDatabase();
    const { db } = node();
    await createEventStoreTables(db);
    await addVersionsAndHeldEvents(db);
  });
  afterEach(() => Promise.all(pools.splice(0).map((pool) => pool.end())));
  return node;
}

export const added = (n) => ({ type: 'added', n });

export const append = (log, stream, expectedVersion, ...events) =>
  log.append({ stream, expectedVersion, events, actor: null, commandId: `${stream}@${expectedVersion}` });

export const range = (length) => Array.from({ length }, (_, index) => index + 1);

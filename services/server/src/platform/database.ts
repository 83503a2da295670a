import type { EventStoreTables } from '@tradecraft/event-store';
import { Kysely, PostgresDialect, sql, type ColumnType, type Transaction } from 'kysely';
import { Socket } from 'node:net';
import pg from 'pg';
import { parseIntoClientConfig } from 'pg-connection-string';
import { log } from './log';

/** Each feature adds its own tables to this interface, in its `*.tables.ts`. */
export interface Tables extends EventStoreTables {
  uptime: { only_row: boolean; last_seen: number };
  outages: { began: number; ended: number };
}

export type Trx = Transaction<Tables>;

/** pg would send an array as a Postgres array, so JSON goes in as text. */
export type Json<Value> = ColumnType<Value, string, string>;

// Our bigints are times and counts, which a JavaScript number holds exactly.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

const CONNECT_TIMEOUT_MS = 5000;
/** A start on a busy machine waits. Once the node serves, a move is better refused than kept waiting. */
export const PATIENCE_AT_START_MS = 60_000;

/** What one process holds. Each BullMQ worker keeps one of the queue's to listen on. */
export const CONNECTIONS = { listener: 1, queue: 6, leastInPool: 3, mostInPool: 10 };

/**
 * A process that freezes in a transaction would keep its locks for ever. The second setting is for one that freezes
 * while rows are sent to it. An operator's own values stand.
 */
const END_FROZEN_TRANSACTIONS = `
  select set_config(name, '20s', false) from pg_settings
  where name in ('idle_in_transaction_session_timeout', 'tcp_user_timeout') and reset_val = '0'`;

/** Postgres compiles a query that it overestimates, which takes longer than running any of ours. */
const NO_COMPILING = `select set_config(name, 'off', false) from pg_settings where name = 'jit' and source = 'default'`;

/** For a transaction that waits on a file or a pipe. */
export async function allowLongWaits(trx: Trx): Promise<void> {
  await sql`set local idle_in_transaction_session_timeout = 0`.execute(trx);
}

const silence = () => Object.assign(new Error('Postgres does not answer'), { code: 'ETIMEDOUT' });

/** A server that has frozen or been cut off closes no connection, so whatever waits on one would wait for many minutes. */
class CircuitBreaker {
  private readonly sockets = new Set<Socket>();
  private isTripped = false;

  newSocket(): Socket {
    const socket: Socket = new Socket().once('close', () => this.sockets.delete(socket));
    this.sockets.add(socket);
    if (this.isTripped) setImmediate(() => socket.destroy(silence()));
    return socket;
  }

  /** Fails every query that is waiting, and each new one at once, until it is reset. */
  trip(): void {
    this.isTripped = true;
    for (const socket of this.sockets) socket.destroy(silence());
  }

  reset(): void {
    this.isTripped = false;
  }
}

export class Database extends Kysely<Tables> {
  readonly pool: pg.Pool;
  readonly breaker: CircuitBreaker;
  /** For connections outside the pool. */
  readonly settings: pg.ClientConfig;
  /** Hears of every statement built here that fails. */
  onError?: (error: unknown) => void;

  constructor(
    target: string | pg.ClientConfig,
    { max = CONNECTIONS.mostInPool, tunesSessions = false } = {},
  ) {
    const settings = typeof target === 'string' ? parseIntoClientConfig(target) : target;
    const breaker = new CircuitBreaker();
    const pool = new pg.Pool({
      ...settings,
      max,
      connectionTimeoutMillis: PATIENCE_AT_START_MS,
      keepAlive: true,
      stream: () => breaker.newSocket(),
    });
    // pg waits for the promise, although its types don't say so.
    if (tunesSessions)
      Object.assign(pool.options, {
        onConnect: (client: pg.Client) => client.query(`${END_FROZEN_TRANSACTIONS}; ${NO_COMPILING}`),
      });
    // With no listener, a connection that breaks ends the process. The query on it fails by itself.
    pool.on('error', (err) => log.debug({ err }, 'An idle database connection broke'));
    pool.on('connect', (client) => client.on('error', () => {}));
    super({
      dialect: new PostgresDialect({ pool }),
      log: (event) => (event.level === 'error' ? this.onError?.(event.error) : undefined),
    });
    this.pool = pool;
    this.breaker = breaker;
    this.settings = settings;
  }

  /** Call when the start is over. */
  stopBeingPatient(): void {
    this.pool.options.connectionTimeoutMillis = CONNECT_TIMEOUT_MS;
  }

  /** A session that was opened read-only stays so after the database has stopped being. */
  async renewIdleConnections(): Promise<void> {
    const idle = Array.from({ length: this.pool.idleCount }, () => this.pool.connect());
    await Promise.all(idle.map(async (taking) => (await taking).release(true)));
  }
}

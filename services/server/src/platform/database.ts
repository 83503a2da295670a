import type { EventStoreTables } from '@tradecraft/event-store';
import { Kysely, PostgresDialect, type ColumnType, type Transaction } from 'kysely';
import { Socket } from 'node:net';
import pg from 'pg';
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

  constructor(readonly connectionString: string) {
    const breaker = new CircuitBreaker();
    const pool = new pg.Pool({
      connectionString,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      keepAlive: true,
      stream: () => breaker.newSocket(),
    });
    // With no listener, a connection that breaks ends the process. The query on it fails by itself.
    pool.on('error', (err) => log.debug({ err }, 'An idle database connection broke'));
    pool.on('connect', (client) => client.on('error', () => {}));
    super({ dialect: new PostgresDialect({ pool }) });
    this.pool = pool;
    this.breaker = breaker;
  }
}

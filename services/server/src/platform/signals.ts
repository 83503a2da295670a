import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { APPENDED_CHANNEL, EventLog, parseAppended } from '@tradecraft/event-store';
import { sql } from 'kysely';
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import pg from 'pg';
import { Config } from './config';
import { Database, PATIENCE_AT_START_MS, type Trx } from './database';
import { log } from './log';
import { Sweeps } from './sweeps';
import { Timers } from './timers';

/** Names this process among the nodes. */
export const NODE_ID = randomUUID();

/** Features add their own kinds to this interface. A payload must stay under 7 kB as JSON. */
export interface SignalKinds {
  /** A topic that sockets subscribe to. */
  changed: string;
  /** The same, when a game's private event is the cause. Only that game's staff are told. */
  'changed-for-staff': { topic: string; game: string };
  /** The same, for these people only. */
  'changed-for-people': { topic: string; people: string[] };
  /** Their name, roles or sessions. */
  'person-changed': string;
  /** From this node only: another node has appended to these streams. */
  appended: string[];
  /** From this node only: signals may have been missed, so caches and watchers must catch up. */
  reconnected: null;
  /** Every signal wakes the nodes that sleep. This one does nothing else. */
  wake: null;
}

type Kind = keyof SignalKinds;

const CHANNEL = 'signals';
const MAX_NOTICE_BYTES = 7900;
const CHECK_EVERY_MS = { awake: 1000, asleep: 15_000 };
const ANSWER_WITHIN_MS = 3000;

function notify(db: Database | Trx, origin: string | null, signals: string[]) {
  const batches: string[] = [];
  for (const signal of signals) {
    const joined = batches.length > 0 && `${batches.at(-1)},${signal}`;
    if (joined && Buffer.byteLength(joined) < MAX_NOTICE_BYTES) batches[batches.length - 1] = joined;
    else batches.push(signal);
  }
  const notices = batches.map((batch) => `[${JSON.stringify(origin)},${batch}]`);
  return sql`select pg_notify(${CHANNEL}, notice) from unnest(${notices}::text[]) as notice`.execute(db);
}

/** Hints between nodes, over LISTEN and NOTIFY. One can be lost, so nothing that must arrive travels only here. */
@Injectable()
export class Signals implements OnModuleInit, OnApplicationShutdown {
  private readonly emitter = new EventEmitter().setMaxListeners(0);
  private readonly outbox: string[] = [];
  private readonly flush: () => void;
  private listener?: pg.Client;

  constructor(
    private readonly config: Config,
    private readonly db: Database,
    private readonly sweeps: Sweeps,
    eventLog: EventLog,
    timers: Timers,
  ) {
    eventLog.onAppended(() => sweeps.stir());
    this.flush = timers.throttle('Sending signals', 20, () => notify(db, NODE_ID, this.outbox.splice(0)));
  }

  on<K extends Kind>(kind: K, listener: (payload: SignalKinds[K]) => void): void {
    this.emitter.on(kind, listener);
  }

  /** Reaches this node at once, and the others soon. */
  send<K extends Kind>(kind: K, payload: SignalKinds[K]): void {
    this.emit(kind, payload);
    this.outbox.push(JSON.stringify([kind, payload]));
    this.flush();
  }

  /** Reaches every node when the transaction commits. */
  async sendOnCommit<K extends Kind>(
    trx: Trx | Database,
    kind: K,
    payloads: Iterable<SignalKinds[K]>,
  ): Promise<void> {
    const signals = [...new Set(payloads)].map((payload) => JSON.stringify([kind, payload]));
    if (signals.length > 0) await notify(trx, null, signals);
  }

  async onModuleInit(): Promise<void> {
    await this.listen(PATIENCE_AT_START_MS);
    this.sweeps.add('Listening for signals', CHECK_EVERY_MS, () => this.keepListening());
    this.send('wake', null);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.listener?.end();
  }

  private async keepListening(): Promise<void> {
    if (this.listener) {
      try {
        const ping = { text: 'select 1', query_timeout: ANSWER_WITHIN_MS };
        return void (await this.listener.query(ping));
      } catch (err) {
        log.warn({ err }, 'Lost the connection to Postgres; reconnecting');
        void this.listener.end();
        this.listener = undefined;
      }
    }
    await this.listen(ANSWER_WITHIN_MS).catch((error: unknown) => {
      // An error from Postgres is an answer. The embedded database is silent only while it is busy.
      if (this.config.env.DATABASE_URL && !(error instanceof pg.DatabaseError)) this.db.breaker.trip();
      throw error;
    });
    this.db.breaker.reset();
    log.info('Reconnected to Postgres');
    this.emit('reconnected', null);
  }

  private async listen(patience: number): Promise<void> {
    const client = new pg.Client({
      ...this.db.settings,
      application_name: 'tradecraft-signals',
      connectionTimeoutMillis: patience,
      query_timeout: patience,
    });
    client.on('error', () => this.sweeps.stir()).on('notification', (notice) => this.receive(notice));
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}; listen ${APPENDED_CHANNEL}`);
      this.listener = client;
    } catch (error) {
      void client.end();
      throw error;
    }
  }

  private receive({ channel, payload = '' }: pg.Notification): void {
    if (channel === APPENDED_CHANNEL) {
      const { origin, streams } = parseAppended(payload);
      if (origin !== NODE_ID) this.emit('appended', streams);
      return;
    }
    const [origin, ...signals] = JSON.parse(payload) as [string | null, ...[Kind, SignalKinds[Kind]][]];
    if (origin !== NODE_ID) for (const [kind, body] of signals) this.emit(kind, body);
  }

  private emit(kind: Kind, payload: SignalKinds[Kind]): void {
    this.sweeps.stir();
    try {
      this.emitter.emit(kind, payload);
    } catch (err) {
      log.error({ err }, `Handling the signal "${kind}" failed`);
    }
  }
}

import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { DatabaseFault } from '@tradecraft/contracts';
import { EventLog, isDiskFull, isReadOnly, messageOf } from '@tradecraft/event-store';
import pg from 'pg';
import { Database } from './database';
import { log } from './log';
import { Sweeps } from './sweeps';

const PROBE_EVERY_MS = 1000;

/** Postgres's code for each. All are transient. */
const STATES = { 'disk-full': '53100', 'read-only': '25006', 'no-connections': '53300', refusing: '58000' };
/** Out of memory or another resource, a disk that errs, damaged data, or a right that was taken away. */
const OTHER_REFUSAL = /^((53|58|XX)...|42501)$/;
const IF_READ_ONLY = `select from event_counter where current_setting('transaction_read_only')::boolean`;

function kindOf(error: unknown, otherwise?: DatabaseFault['kind']): DatabaseFault['kind'] | undefined {
  if (!(error instanceof pg.DatabaseError)) return undefined;
  if (isDiskFull(error)) return 'disk-full';
  if (isReadOnly(error)) return 'read-only';
  if (error.code === STATES['no-connections']) return 'no-connections';
  return OTHER_REFUSAL.test(error.code ?? '') ? otherwise : undefined;
}

/** Knows when Postgres answers but stores no move. A refused write sets the fault, and a trial write that passes clears it. */
@Injectable()
export class DatabaseHealth implements OnModuleInit {
  fault: DatabaseFault | null = null;
  private trial?: { at: number; passed: Promise<boolean> };

  constructor(
    private readonly db: Database,
    private readonly eventLog: EventLog,
    private readonly sweeps: Sweeps,
  ) {}

  onModuleInit(): void {
    this.eventLog.onFailed((error) => this.note(error, 'refusing'));
    this.db.onError = (error) => this.note(error);
    this.sweeps.add('Trying the database again', { awake: PROBE_EVERY_MS }, () => this.expectWrites());
  }

  /** Writes nothing, so a balancer may ask as often as it likes. It rejects if Postgres can't be reached. */
  async check(): Promise<DatabaseFault | null> {
    try {
      const { rowCount } = await this.db.pool.query(IF_READ_ONLY);
      if (rowCount && !this.fault) await this.eventLog.tryAppending();
    } catch (error) {
      if (!this.note(error, 'refusing')) throw error;
    }
    return this.fault;
  }

  /** While there is a fault it tries a write, and rejects with a transient error if that fails. */
  async expectWrites(): Promise<void> {
    if (!this.fault) return;
    const { kind, cause } = this.fault;
    if (!this.trial || performance.now() - this.trial.at >= PROBE_EVERY_MS)
      this.trial = { at: performance.now(), passed: this.tryWriting() };
    if (!(await this.trial.passed)) throw Object.assign(new Error(cause), { code: STATES[kind] });
  }

  private note(error: unknown, otherwise?: DatabaseFault['kind']): boolean {
    const kind = kindOf(error, otherwise);
    if (!kind) return false;
    if (kind === this.fault?.kind) return true;
    const cause = messageOf(error);
    this.fault = { kind, cause, since: this.fault?.since ?? Date.now() };
    log.error({ alert: 'database-refuses', kind }, `Postgres stores no moves: ${cause}`);
    this.sweeps.stir();
    return true;
  }

  private async tryWriting(): Promise<boolean> {
    try {
      await this.eventLog.tryAppending();
      if (this.fault?.kind === 'read-only') await this.db.renewIdleConnections();
    } catch (error) {
      this.note(error, 'refusing');
      return false;
    }
    this.fault = null;
    log.info('Postgres stores moves again');
    return true;
  }
}

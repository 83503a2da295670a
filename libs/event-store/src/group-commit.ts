import type { Pool, PoolClient } from 'pg';
import { noticesFor } from './appended';
import { isRefusedValue } from './database-errors';
import type { AppendOutcome } from './recorded';

const MAX_GROUP_CHARACTERS = 1024 * 1024;

interface Waiting {
  stream: string;
  rows: string;
  /** Set once Postgres has refused a value in this append's group, to find whose it was. */
  alone: boolean;
  resolve(outcome: AppendOutcome): void;
  reject(error: unknown): void;
}

/** A broken connection also fails the running statement, which is where it is handled. */
const ignore = () => {};

/** Runs one inserting statement at a time. Appends that arrive meanwhile share the next one, and its fsync. */
export class GroupCommit {
  private waiting: Waiting[] = [];
  private writing: Promise<void> | undefined;

  constructor(
    private readonly pool: Pool,
    private readonly origin: string,
    private readonly onCommitted: (streams: string[]) => void,
    private readonly onFailed: (error: unknown) => void,
  ) {}

  add(stream: string, rows: string): Promise<AppendOutcome> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ stream, rows, alone: false, resolve, reject });
      this.writing ??= this.writeAll();
    });
  }

  async drain(): Promise<void> {
    while (this.writing) await this.writing;
  }

  private async writeAll(): Promise<void> {
    while (this.waiting.length > 0) {
      try {
        await this.writeOn(await this.pool.connect());
      } catch (error) {
        this.onFailed(error);
        for (const append of this.waiting.splice(0)) append.reject(error);
      }
    }
    this.writing = undefined;
  }

  /** Keeps the connection while there is work, so that Postgres has the next group before the last one's callers wake. */
  private async writeOn(client: PoolClient): Promise<void> {
    client.on('error', ignore);
    let broken = false;
    while (this.waiting.length > 0 && !broken) {
      const group = this.takeGroup();
      try {
        const { rows } = await client.query<{ appended: string[] }>(this.statementFor(group));
        this.settle(group, new Set(rows[0]?.appended));
      } catch (error) {
        broken = !isRefusedValue(error);
        if (broken) this.onFailed(error);
        if (broken || group.length === 1) for (const append of group) append.reject(error);
        else this.waiting = [...group.map((append) => ({ ...append, alone: true })), ...this.waiting];
      }
    }
    if (!broken) client.off('error', ignore);
    client.release(broken);
  }

  /** A statement can't see its own rows, so a second append to one stream waits for the next group. */
  private takeGroup(): Waiting[] {
    if (this.waiting[0]?.alone) return this.waiting.splice(0, 1);
    const group = new Map<string, Waiting>();
    const later: Waiting[] = [];
    let characters = 0;
    for (const append of this.waiting) {
      if (characters >= MAX_GROUP_CHARACTERS || group.has(append.stream)) {
        later.push(append);
      } else {
        group.set(append.stream, append);
        characters += append.rows.length;
      }
    }
    this.waiting = later;
    return [...group.values()];
  }

  private statementFor(group: Waiting[]) {
    const streams = group.map(({ stream }) => stream);
    return {
      name: 'append_events',
      text: 'select append_events($1, $2) as appended',
      values: [`[${group.map(({ rows }) => rows).join()}]`, JSON.stringify(noticesFor(this.origin, streams))],
    };
  }

  private settle(group: Waiting[], appended: Set<string>): void {
    for (const append of group) append.resolve(appended.has(append.stream) ? 'appended' : 'conflict');
    if (appended.size > 0) this.onCommitted([...appended]);
  }
}

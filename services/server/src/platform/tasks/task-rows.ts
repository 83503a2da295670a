import { MINUTE_MS } from '@tradecraft/contracts';
import { sql, type Generated, type Kysely, type Selectable } from 'kysely';
import { randomUUID } from 'node:crypto';
import type { Json, Tables } from '../database';

declare module '../database' {
  interface Tables {
    tasks: {
      kind: string;
      key: string;
      data: Json<unknown>;
      due_at: number;
      /** Changes each time the task is scheduled, so a run can tell that it is no longer the last word. */
      revision: Generated<string>;
      attempts: Generated<number>;
      last_error: string | null;
      /** Names the run that has the task. It lapses unless renewed, as when the worker dies. */
      lease: string | null;
      leased_until: Generated<number>;
    };
  }
}

export type TaskRow = Selectable<Tables['tasks']>;
export type TaskId = Pick<TaskRow, 'kind' | 'key'>;

export const LEASE_MS = 10_000;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15 * MINUTE_MS;

const FREE_AT = sql<number>`greatest(due_at, leased_until)`;

/** The first tasks of those kinds to be due and free, and when. */
export function nextTasks(db: Kysely<Tables>, kinds: string[], limit: number) {
  return db
    .selectFrom('tasks')
    .select(['kind', 'key', 'revision', FREE_AT.as('freeAt')])
    .where(sql<boolean>`kind = any(${kinds})`)
    .orderBy(FREE_AT)
    .limit(limit)
    .execute();
}

/** One worker's hold on a task. Once another has taken the task over, nothing here changes it. */
export class Lease {
  private constructor(
    private readonly db: Kysely<Tables>,
    readonly task: TaskRow,
  ) {}

  /** Gives nothing unless the task is due and free. The attempt counts from here, so one that kills its worker counts too. */
  static async take(db: Kysely<Tables>, { kind, key }: TaskId): Promise<Lease | undefined> {
    const now = Date.now();
    const task = await db
      .updateTable('tasks')
      .set({
        lease: randomUUID(),
        leased_until: now + LEASE_MS,
        attempts: sql`attempts + 1`,
        last_error: sql`case when lease is null then last_error else 'The worker stopped in mid-task' end`,
      })
      .where((eb) => eb.and({ kind, key }))
      .where(FREE_AT, '<=', now)
      .returningAll()
      .executeTakeFirst();
    return task && new Lease(db, task);
  }

  async renew(): Promise<void> {
    await this.update()
      .set({ leased_until: Date.now() + LEASE_MS })
      .execute();
  }

  async complete(): Promise<void> {
    const { kind, key, lease, revision } = this.task;
    const { numDeletedRows } = await this.db
      .deleteFrom('tasks')
      .where((eb) => eb.and({ kind, key, lease, revision }))
      .executeTakeFirst();
    if (numDeletedRows === 0n) await this.update().set({ lease: null, leased_until: 0 }).execute();
  }

  repeatAt(dueAt: number): Promise<void> {
    return this.release(dueAt, 0, null);
  }

  fail(error: string): Promise<void> {
    const { attempts } = this.task;
    const wait = Math.min(FIRST_WAIT_MS * 2 ** (attempts - 1), LONGEST_WAIT_MS);
    return this.release(Date.now() + wait, attempts, error);
  }

  /** A task that was scheduled again during the run keeps what that gave it. */
  private async release(dueAt: number, attempts: number, error: string | null): Promise<void> {
    const unlessRescheduled = <Value>(column: keyof TaskRow, value: Value) =>
      sql<Value>`case when revision = ${this.task.revision} then ${value} else ${sql.ref(column)} end`;
    await this.update()
      .set({
        lease: null,
        leased_until: 0,
        due_at: unlessRescheduled('due_at', Math.ceil(dueAt)),
        attempts: unlessRescheduled('attempts', attempts),
        last_error: unlessRescheduled('last_error', error),
      })
      .execute();
  }

  private update() {
    const { kind, key, lease } = this.task;
    return this.db.updateTable('tasks').where((eb) => eb.and({ kind, key, lease }));
  }
}

import { Injectable } from '@nestjs/common';
import type { TaskStatus } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { Database, type Trx } from '../database';
import { Signals } from '../signals';
import type { TaskId } from './task-rows';

/** Features add their own kinds to this interface, each with the type of its data. Data holds ids, never a person's name or text. */
export interface TaskKinds {
  /** Stands for the kinds that features add, and is never scheduled. */
  [kind: symbol]: never;
}

export type TaskKind = keyof TaskKinds & string;

export interface Task<Kind extends TaskKind> {
  kind: Kind;
  /** A kind has one task for each key, and it runs on one worker at a time. */
  key: string;
  data: TaskKinds[Kind];
}

declare module '../signals' {
  interface SignalKinds {
    /** A task may be due sooner than the workers know. */
    'tasks-changed': null;
  }
}

const MOST_FAILURES_LISTED = 50;

/** Work for later, or outside: a row in Postgres until it has succeeded. `TaskRunner` runs it. */
@Injectable()
export class Tasks {
  constructor(
    private readonly db: Database,
    private readonly signals: Signals,
  ) {}

  /** Replaces the task of that kind and key. If that one is running, this one runs after it. Pass the transaction that causes it, if there is one. */
  schedule<Kind extends TaskKind>(db: Trx | Database, task: Task<Kind> & { dueAt?: number }): Promise<void> {
    return this.scheduleAll(db, [task]);
  }

  /** As `schedule`, in one statement. No two may have the same kind and key. */
  async scheduleAll<Kind extends TaskKind>(
    db: Trx | Database,
    tasks: readonly (Task<Kind> & { dueAt?: number })[],
  ): Promise<void> {
    const now = Date.now();
    const rows = tasks.map(({ kind, key, data, dueAt = now }) => ({
      kind,
      key,
      data: JSON.stringify(data),
      due_at: Math.ceil(dueAt),
    }));
    await sql`
      insert into tasks (kind, key, data, due_at)
      select kind, key, data::json, due_at
      from json_to_recordset(${JSON.stringify(rows)}) as given (kind text, key text, data text, due_at bigint)
      on conflict (kind, key) do update
      set data = excluded.data, due_at = excluded.due_at, revision = excluded.revision, attempts = 0, last_error = null
    `.execute(db);
    await this.signals.sendOnCommit(db, 'tasks-changed', [null]);
  }

  /** Ends the wait of a task that has failed. Resolves to whether there is one. */
  async retryNow({ kind, key }: TaskId): Promise<boolean> {
    const { numUpdatedRows } = await this.db
      .updateTable('tasks')
      .set({ due_at: Date.now() })
      .where((eb) => eb.and({ kind, key }))
      .where('last_error', 'is not', null)
      .executeTakeFirst();
    this.signals.send('tasks-changed', null);
    return numUpdatedRows > 0n;
  }

  async status(): Promise<TaskStatus> {
    const tasks = this.db.selectFrom('tasks');
    const counts = await tasks
      .select(({ fn }) => [
        fn.countAll<number>().as('scheduled'),
        fn.countAll<number>().filterWhere('due_at', '<=', Date.now()).as('due'),
        fn.count<number>('last_error').as('failing'),
      ])
      .executeTakeFirstOrThrow();
    const failures = await tasks
      .select(['kind', 'key', 'attempts', 'due_at as retryAt', sql<string>`last_error`.as('error')])
      .where('last_error', 'is not', null)
      .orderBy('attempts', 'desc')
      .orderBy('key')
      .limit(MOST_FAILURES_LISTED)
      .execute();
    return { ...counts, failures };
  }
}

/** For a migration: the statement that makes a task of each key and due time that the query gives. */
export const scheduling = (kind: TaskKind, keysAndTimes: string) =>
  `insert into tasks (kind, key, due_at) select '${kind}', * from (${keysAndTimes}) as due`;

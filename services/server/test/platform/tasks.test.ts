import { createDatabase, describeOnRealServices } from '@tradecraft/testing';
import { Database } from '../../src/platform/database';
import { migrate, platformMigrations } from '../../src/platform/migrations';
import type { Signals } from '../../src/platform/signals';
import { Lease } from '../../src/platform/tasks/task-rows';
import { Tasks } from '../../src/platform/tasks/tasks';

const TASK = { kind: 'match-deadlines', key: 'one', data: null } as const;
const NOBODY_LISTENS = { send: () => {}, sendOnCommit: async () => {} } as unknown as Signals;

describeOnRealServices('tasks', () => {
  let db: Database;
  let tasks: Tasks;
  const rows = () => db.selectFrom('tasks').selectAll().execute();
  const take = async () => (await Lease.take(db, TASK))!;

  beforeAll(async () => {
    db = new Database(await createDatabase());
    await migrate(db, platformMigrations);
    tasks = new Tasks(db, NOBODY_LISTENS);
  });
  afterEach(() => db.deleteFrom('tasks').execute());
  afterAll(() => db.destroy());

  test('a task goes with the transaction that caused it, and is not run before its time', async () => {
    const failing = db.transaction().execute(async (trx) => {
      await tasks.schedule(trx, TASK);
      throw new Error('rolled back');
    });
    await expect(failing).rejects.toThrow('rolled back');
    expect(await rows()).toEqual([]);
    await tasks.schedule(db, { ...TASK, dueAt: Date.UTC(2150, 0) });
    expect(await take()).toBeUndefined();
  });

  test.each<[string, (lease: Lease) => Promise<void>]>([
    ['succeeds', (lease) => lease.complete()],
    ['asks for a later time', (lease) => lease.repeatAt(Date.UTC(2150, 0))],
    ['fails', (lease) => lease.fail('broken')],
  ])('one that is scheduled while it runs is run again, after a run that %s', async (_name, end) => {
    await tasks.schedule(db, TASK);
    const leases = (await Promise.all([take(), take(), take()])).filter(Boolean);
    expect(leases).toHaveLength(1);
    await tasks.schedule(db, { ...TASK, dueAt: 5 });
    expect(await take()).toBeUndefined();
    await end(leases[0]!);

    const again = await take();
    expect(again.task).toMatchObject({ due_at: 5, attempts: 1, last_error: null });
    await again.complete();
    expect(await rows()).toEqual([]);
  });

  test('each failure doubles the wait', async () => {
    await tasks.schedule(db, TASK);
    for (const wait of [1000, 2000, 4000]) {
      const before = Date.now();
      await (await take()).fail('broken');
      const failedAt = (await rows())[0]!.due_at - wait;
      expect([before <= failedAt, failedAt <= Date.now()]).toEqual([true, true]);
      await tasks.retryNow({ kind: TASK.kind, key: TASK.key });
    }
  });

  test('a run whose lease has lapsed cannot end the run that took over', async () => {
    await tasks.schedule(db, TASK);
    const slow = await take();
    await db.updateTable('tasks').set({ leased_until: 1 }).execute();
    const { task } = await take();
    await slow.complete();
    expect(await rows()).toEqual([task]);
    expect(task).toMatchObject({ attempts: 2, last_error: 'The worker stopped in mid-task' });
  });
});

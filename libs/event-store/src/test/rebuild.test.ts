import { describeOnRealServices } from '@tradecraft/testing';
import {
  catchUp,
  continueRebuild,
  followerStatus,
  isTransient,
  requestRebuild,
  surveyFollowers,
} from '../index';
import { added, append, range, useCluster } from './cluster';
import { copier, copies, CREATE_COPIES } from './copier';

/** A later version, which multiplies each number by that version. */
const upgraded = (version = 2, before = undefined) => ({
  ...copier(),
  version,
  apply: (trx, batch) =>
    copier(before).apply(
      trx,
      batch.map((recorded) => ({ ...recorded, event: added(recorded.event.n * version) })),
    ),
});

const times = (factor, count = 10) => range(count).map((n) => n * factor);

describeOnRealServices('rebuilding', () => {
  const node = useCluster();
  let db, log, pool;
  const numbers = async () => (await copies(db)).map(({ n }) => n);
  const oneBatch = (follower) => {
    const stop = new AbortController();
    const onProgress = ({ position }) => position > 0 && stop.abort();
    return continueRebuild(db, log, follower, { batchSize: 4, signal: stop.signal, onProgress });
  };

  beforeEach(async () => {
    ({ db, log, pool } = node());
    await pool.query(CREATE_COPIES);
    await append(log, 'game:1', 0, ...range(10).map(added));
    await catchUp(db, log, copier());
  });

  test('a new version is rebuilt unasked, while readers get the old rows and those go on following', async () => {
    expect(await surveyFollowers(db, [copier()])).toEqual([]);
    expect(await surveyFollowers(db, [upgraded()])).toEqual(['rebuild:copies']);
    await oneBatch(upgraded());
    await append(log, 'game:1', 10, added(11));
    await catchUp(db, log, copier());
    expect(await numbers()).toEqual(times(1, 11));
    expect(await followerStatus(db)).toMatchObject([{ version: 1, rebuild: { version: 2, position: 4 } }]);

    const workers = range(3).map(() => node());
    const shares = await Promise.all(
      workers.map((w) => continueRebuild(w.db, w.log, upgraded(), { batchSize: 2 })),
    );
    expect(shares.reduce((sum, share) => sum + share)).toBe(7);
    expect(await numbers()).toEqual(times(2, 11));
    expect(await followerStatus(db)).toMatchObject([{ version: 2, lag: 0, rebuild: null }]);
    expect(await surveyFollowers(db, [upgraded()])).toEqual([]);
  });

  test('a worker that dies in the swap leaves the old rows, and the next one finishes', async () => {
    const dying = {
      ...upgraded(),
      async reset(trx) {
        await copier().reset(trx);
        await trx
          .selectNoFrom(({ fn }) => fn('pg_terminate_backend', [fn('pg_backend_pid')]).as('cut'))
          .execute();
      },
    };
    await expect(continueRebuild(db, log, dying, { batchSize: 4 })).rejects.toThrow(/terminat|not queryable/);
    expect(await numbers()).toEqual(times(1));
    expect(await continueRebuild(db, log, upgraded())).toBe(2);
    expect(await numbers()).toEqual(times(2));
  });

  test('workers of an earlier version leave the new rows alone, until a rebuild is asked of one', async () => {
    await continueRebuild(db, log, upgraded());
    await append(log, 'game:1', 10, added(11));
    expect(await surveyFollowers(db, [copier()])).toEqual([]);
    expect([await catchUp(db, log, copier()), await continueRebuild(db, log, copier())]).toEqual([0, 0]);
    const fromBeforeVersions = pool.query('update checkpoints set position = 11');
    expect(await fromBeforeVersions.catch(isTransient)).toBe(true);
    expect(await numbers()).toEqual(times(2));

    await requestRebuild(db, copier());
    await continueRebuild(db, log, copier());
    expect(await numbers()).toEqual(times(1, 11));
  });

  test.each([
    ['its tables are gone, as after a restore', 'drop schema "rebuild:copies" cascade', 2],
    ['a migration has changed the real tables', 'alter table copies add extra int', 2],
    ['a still later version takes it over', 'select', 3],
  ])('a rebuild starts over when %s', async (_, statement, version) => {
    await oneBatch(upgraded());
    await pool.query(statement);
    expect(await continueRebuild(db, log, upgraded(version))).toBe(10);
    expect(await numbers()).toEqual(times(version));
  });

  test('work that a projection does in later steps is done before readers see its rows', async () => {
    const undone = (handle) => handle.selectFrom('copies').select('id').where('n', '>', 0).limit(3);
    await continueRebuild(db, log, {
      ...upgraded(),
      isUnsettled: async (handle) => (await undone(handle).execute()).length > 0,
      async settle(trx) {
        expect(await numbers()).toEqual(times(1));
        await trx
          .updateTable('copies')
          .set((eb) => ({ n: eb.neg('n') }))
          .where('id', 'in', undone(trx))
          .execute();
      },
    });
    expect(await numbers()).toEqual(times(-2));
  });

  test('a version that writes to a table which it does not name halts, and the old rows stay', async () => {
    await pool.query('create table other (n int)');
    const straying = upgraded(2, async (trx, batch) => {
      if (batch.some(({ position }) => position === 7))
        await trx.insertInto('other').values({ n: 1 }).execute();
    });
    await expect(continueRebuild(db, log, straying)).rejects.toThrow(/halted at event 7.*"other"/);
    expect(await followerStatus(db)).toMatchObject([
      { halt: null, rebuild: { position: 6, halt: { position: 7 } } },
    ]);
    expect([await numbers(), (await pool.query('table other')).rows]).toEqual([times(1), []]);
  });
});

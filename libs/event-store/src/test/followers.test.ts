import { describeOnRealServices } from '@tradecraft/testing';
import { sql } from 'kysely';
import {
  catchUp,
  continueRebuild,
  FollowerHalted,
  followerStatus,
  requestRebuild,
  surveyFollowers,
} from '../index';
import { added, append, range, useCluster } from './cluster';
import { copier, copies, CREATE_COPIES } from './copier';

async function rebuild(db, log, follower, options) {
  await requestRebuild(db, follower);
  return continueRebuild(db, log, follower, options);
}

const survey = (db) => surveyFollowers(db, [copier()]);

const positions = async (db) => (await copies(db)).map(({ position }) => position);

describeOnRealServices('followers', () => {
  const node = useCluster();
  beforeEach(() => node().pool.query(CREATE_COPIES));

  test('with racing writers, workers and rebuilds, every event is applied once and in order', async () => {
    const writers = range(3).map(() => node().log);
    let writing = true;
    const keepOn = async (work) => {
      const { db, log } = node();
      while (writing) await work(db, log, copier(), { batchSize: 37 });
    };
    const workers = [
      keepOn(catchUp),
      keepOn(catchUp),
      keepOn(rebuild),
      keepOn(continueRebuild),
      keepOn(survey),
    ];
    const play = async (game) => {
      for (const n of range(25))
        await append(writers[(game + n) % 3], `game:${game}`, 2 * n - 2, added(n), added(-n));
    };
    await Promise.all(range(30).map(play)).finally(() => (writing = false));
    await Promise.all(workers);

    const { db, log } = node();
    await catchUp(db, log, copier());
    const followed = await copies(db);
    expect(followed.map(({ position }) => position)).toEqual(range(1500));

    const progress = [];
    expect(
      await rebuild(db, log, copier(), { batchSize: 500, onProgress: (step) => progress.push(step) }),
    ).toBe(1500);
    expect(await copies(db)).toEqual(followed);
    expect(progress).toEqual([500, 1000, 1500].map((position) => ({ position, head: 1500 })));
  });

  test('a follower gets only its categories and types, and passes the rest', async () => {
    const { db, log } = node();
    await append(log, 'game:1', 0, { type: 'other' }, added(1));
    await append(log, 'games:1', 0, added(2));
    expect([await catchUp(db, log, copier()), await catchUp(db, log, copier())]).toEqual([1, 0]);
    expect(await followerStatus(db)).toMatchObject([{ name: 'copies', position: 3, lag: 0, halt: null }]);
  });

  test('a survey passes over only what a follower does not want, and names it when it has work', async () => {
    const { db, log } = node();
    expect(await survey(db)).toEqual(['copies']);
    await catchUp(db, log, copier());

    await append(log, 'game:1', 0, { type: 'other' });
    await append(log, 'games:1', 0, added(1));
    expect(await survey(db)).toEqual([]);
    expect(await followerStatus(db)).toMatchObject([{ position: 2, lag: 0 }]);

    await append(log, 'game:1', 1, added(2), { type: 'other' });
    expect(await survey(db)).toEqual(['copies']);
    await catchUp(db, log, copier());
    expect([await positions(db), await survey(db)]).toEqual([[3], []]);
  });

  test('an abort stops it between batches', async () => {
    const { db, log } = node();
    await append(log, 'game:1', 0, ...range(10).map(added));
    const stop = new AbortController();
    await catchUp(db, log, copier(), { batchSize: 4, signal: stop.signal, onProgress: () => stop.abort() });
    expect(await followerStatus(db)).toMatchObject([{ position: 4, lag: 6 }]);
  });

  test('an event that cannot be applied halts the follower right there, until it can', async () => {
    const { db, log } = node();
    await append(log, 'game:1', 0, ...range(100).map(added));
    const faulty = copier(async (trx, batch) => {
      if (batch.some(({ event }) => event.n === 42)) await sql`select 1 / 0`.execute(trx);
    });

    for (let attempt = 0; attempt < 2; attempt++) {
      await expect(catchUp(db, log, faulty)).rejects.toThrow(FollowerHalted);
      expect(await positions(db)).toEqual(range(41));
      expect(await followerStatus(db)).toMatchObject([
        { lag: 59, halt: { position: 42, error: 'division by zero' } },
      ]);
    }
    expect(await catchUp(db, log, copier())).toBe(59);
    expect(await followerStatus(db)).toMatchObject([{ lag: 0, halt: null }]);
  });

  test('an event from a newer program halts it', async () => {
    const { db, log } = node();
    await append(log, 'game:1', 0, added(1));
    await append(node({ added: [(event) => event] }).log, 'game:1', 1, added(2));
    await expect(catchUp(db, log, copier())).rejects.toThrow(/halted at event 2.*Upgrade/);
  });

  test('a lost connection is not a halt', async () => {
    const { db, log } = node();
    await append(log, 'game:1', 0, added(1));
    const cut = copier((trx) => sql`select pg_terminate_backend(pg_backend_pid())`.execute(trx));
    await expect(catchUp(db, log, cut)).rejects.not.toBeInstanceOf(FollowerHalted);
    expect(await followerStatus(db)).toMatchObject([{ position: 0, halt: null }]);

    await catchUp(db, log, copier());
    expect(await positions(db)).toEqual([1]);
  });
});

import { describeOnRealServices } from '@tradecraft/testing';
import { catchUpReactor, followerStatus, retryHeldNow, surveyFollowers } from '../index';
import { added, append, range, useCluster } from './cluster';

/** Notes each number that it answers, and fails on those in `bad`. */
function noter(overrides = {}) {
  const [seen, bad] = [[], new Set()];
  const react = async ({ event: { n } }) => {
    if (bad.has(n)) throw new Error(`bad ${n}`);
    seen.push(n);
  };
  return { name: 'noter', startsAt: 'zero', categories: ['game'], react, seen, bad, ...overrides };
}

describeOnRealServices('reactors', () => {
  const node = useCluster();

  test('one that starts at the head is spared the past', async () => {
    const { db, log } = node();
    const [fromZero, fromHead] = [noter(), noter({ name: 'late', startsAt: 'head' })];
    for (const n of range(2)) {
      await append(log, `game:${n}`, 0, added(n));
      for (const reactor of [fromZero, fromHead]) await catchUpReactor(db, log, reactor);
    }
    expect([fromZero.seen, fromHead.seen]).toEqual([[1, 2], [2]]);
  });

  test('a bad stream waits, in order and with nothing skipped, while the others go on', async () => {
    const { db, log, pool } = node();
    const reactor = noter();
    const run = () => catchUpReactor(db, log, reactor);
    reactor.bad.add(2).add(3);
    await append(log, 'game:bad', 0, added(1), added(2), added(3));
    await append(log, 'game:good', 0, added(10));
    await run();
    await pool.query(`update held_events set retry_at = 'infinity' where error is not null`);
    await append(log, 'game:bad', 3, added(4));
    await append(log, 'game:good', 1, added(11));
    reactor.bad.delete(2);
    await run();
    expect(reactor.seen).toEqual([1, 10, 11]);
    expect(await surveyFollowers(db, [reactor])).toEqual([]);
    expect(await followerStatus(db)).toMatchObject([
      {
        lag: 0,
        heldStreams: 1,
        held: [{ stream: 'game:bad', position: 2, error: 'bad 2', attempts: 1, events: 3 }],
      },
    ]);

    await retryHeldNow(db);
    expect(await surveyFollowers(db, [reactor])).toEqual(['noter']);
    await run();
    expect(await followerStatus(db)).toMatchObject([{ held: [{ position: 3, error: 'bad 3', events: 2 }] }]);
    reactor.bad.clear();
    await retryHeldNow(db);
    await run();
    expect(reactor.seen).toEqual([1, 10, 11, 2, 3, 4]);
    expect(await followerStatus(db)).toMatchObject([{ heldStreams: 0, held: [] }]);
  });

  test('independent events are answered together, the next waits for them all, and one that fails is kept', async () => {
    const { db, log } = node();
    const [steps, bad] = [[], new Set([6])];
    const react = async ({ event: { n } }) => {
      steps.push(`begin ${n}`);
      await Promise.resolve();
      if (bad.has(n)) throw new Error(`bad ${n}`);
      steps.push(`end ${n}`);
    };
    const reactor = noter({ react, isIndependent: ({ n }) => n % 2 === 0 });
    await append(log, 'game:round', 0, ...[2, 4, 5, 6, 8, 9].map((n) => added(n)));
    await catchUpReactor(db, log, reactor);
    expect(steps.splice(0).join()).toBe('begin 2,begin 4,end 2,end 4,begin 5,end 5,begin 6,begin 8,end 8');

    bad.clear();
    await retryHeldNow(db);
    await catchUpReactor(db, log, reactor);
    expect(steps.join()).toBe('begin 6,end 6,begin 9,end 9');
  });

  test('an event that cannot be read holds up only its own stream', async () => {
    const { db, log } = node();
    const newer = node({ added: [(event) => event] }).log;
    await append(newer, 'game:new', 0, added(1));
    await append(log, 'game:old', 0, added(2));
    const reactor = noter();
    await catchUpReactor(db, log, reactor);
    expect(await followerStatus(db)).toMatchObject([{ held: [{ error: expect.stringMatching(/Upgrade/) }] }]);
    await retryHeldNow(db);
    await catchUpReactor(db, newer, reactor);
    expect(reactor.seen).toEqual([2, 1]);
  });

  test('it passes over what it sifts out, and holds no connection while it reacts', async () => {
    const { db, log, pool } = node();
    await append(log, 'game:1', 0, ...range(4).map(added));
    const seen = [];
    const sift = async (batch) => batch.filter(({ event }) => event.n % 2 === 1);
    const react = async ({ event }) => void seen.push([event.n, pool.totalCount - pool.idleCount]);
    await catchUpReactor(db, log, noter({ sift, react }));
    expect(seen).toEqual([
      [1, 0],
      [3, 0],
    ]);
    expect(await followerStatus(db)).toMatchObject([{ position: 4, heldStreams: 0 }]);
  });
});

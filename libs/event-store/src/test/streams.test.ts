import { describeOnRealServices, eventually } from '@tradecraft/testing';
import { isTransient, Streams } from '../index';
import { added, range, useCluster } from './cluster';

function evolve(state, { n }) {
  if (n === 'poison') throw new Error('Not a number');
  return [...state, n];
}

const lists = (log, options = {}) => new Streams(log, { category: 'list', initial: [], evolve, ...options });
const as = (commandId) => ({ commandId, actor: null });
const addNext = (state) => ({ events: [added(state.length + 1)] });

/** Counts the reads of a log from here on. */
function countReads(log) {
  const reads = { count: 0 };
  const readStream = log.readStream.bind(log);
  log.readStream = (...args) => (reads.count++, readStream(...args));
  return reads;
}

describeOnRealServices('streams', () => {
  const node = useCluster();

  test('commands run in order, and cost no read once the stream is cached', async () => {
    const { log } = node();
    const [streams, reads] = [lists(log), countReads(log)];
    await streams.create('a', as('create'), [added(0)]);
    await Promise.all(
      range(20).map((n) => streams.execute('a', as(`${n}`), async () => ({ events: [added(n)] }))),
    );

    expect(reads.count).toBe(0);
    expect(await streams.history('a')).toEqual([0, ...range(20)].map(added));
  });

  test('nodes that contend each decide on the latest state', async () => {
    const nodes = range(3).map(() => lists(node().log));
    await Promise.all(range(60).map((n) => nodes[n % 3].execute('a', as(`${n}`), addNext)));
    expect(await nodes[0].load('a')).toEqual(range(60));
  });

  test('a repeated command does nothing: at once, on a stale node, or on a new one', async () => {
    const [first, stale] = [lists(node().log), lists(node().log)];
    await stale.create('a', as('create'), [added(1)]);
    const results = await Promise.all([
      first.execute('a', as('tap'), addNext),
      first.execute('a', as('tap'), addNext),
    ]);
    expect(results.map(({ events }) => events)).toEqual([[added(2)], []]);

    expect(await stale.execute('a', as('tap'), addNext)).toEqual({ state: [1, 2], events: [] });
    const refuse = () => ({ refusal: 'never asked' });
    expect(await lists(node().log).execute('a', as('tap'), refuse)).toEqual({ state: [1, 2], events: [] });
  });

  test('a command whose connection broke before the answer counts once when it is sent again', async () => {
    const [{ log, pool }, other] = [node(), node()];
    const streams = lists(log);
    await streams.create('a', as('create'), [added(1)]);
    const blocker = await other.pool.connect();
    await blocker.query('begin; select from event_counter for update');

    let writer;
    pool.once('acquire', (client) => (writer = client));
    const unanswered = streams.execute('a', as('tap'), addNext).catch((error) => error);
    const waiting =
      "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    await eventually(async () => expect((await other.pool.query(waiting)).rowCount).toBe(1));
    writer.connection.stream.destroy();
    expect(isTransient(await unanswered)).toBe(true);

    await blocker.query('commit').finally(() => blocker.release());
    await eventually(async () => expect(await other.log.head()).toBe(2));
    expect(await streams.execute('a', as('tap'), addNext)).toEqual({ state: [1, 2], events: [] });
  });

  test.each([{ refusal: 'too early' }, { events: [] }])('a stale cache never answers %j', async (early) => {
    const [stale, other] = [lists(node().log), lists(node().log)];
    const third = (state) => (state.length === 2 ? addNext(state) : early);
    await stale.create('a', as('1'), [added(1)]);
    expect(await stale.execute('a', as('3'), third)).toEqual({ state: [1], ...early });

    await other.execute('a', as('2'), addNext);
    expect(await stale.execute('a', as('3'), third)).toEqual({ state: [1, 2, 3], events: [added(3)] });
  });

  test('creating what exists gives its state', async () => {
    await lists(node().log).create('a', as('first'), [added(1)]);
    expect(await lists(node().log).create('a', as('second'), [added(9)])).toEqual([1]);
  });

  test('listeners hear of commits and catch-ups, and of nothing else', async () => {
    const [streams, other] = [lists(node().log), lists(node().log)];
    const changes = [];
    streams.onChange((id, state, previous) => changes.push(`${id}: ${previous} > ${state}`));
    await streams.create('a', as('1'), [added(1)]);
    await other.execute('a', as('2'), addNext);
    await streams.load('a');
    await streams.load('a');
    expect(changes).toEqual(['a:  > 1', 'a: 1 > 1,2']);
  });

  test('a crowd shares its reads, and still sees the commands before it', async () => {
    const { log } = node();
    const [streams, reads] = [lists(log), countReads(log)];
    void streams.create('a', as('1'), [added(1)]);
    const early = range(100).map(() => streams.load('a'));
    void streams.execute('a', as('2'), addNext);
    const late = range(100).map(() => streams.load('a'));

    expect(await Promise.all([...early, ...late])).toEqual([
      ...Array(100).fill([1]),
      ...Array(100).fill([1, 2]),
    ]);
    expect(reads.count).toBe(2);
  });

  test('the cache is bounded, and unknown ids stay out of it', async () => {
    const streams = lists(node().log, { cacheSize: 2 });
    for (const id of ['a', 'b', 'c']) await streams.create(id, as(id), [added(1)]);
    expect(await streams.load('x')).toEqual([]);
    await streams.execute('y', as('y'), () => ({ refusal: 'unknown' }));

    expect([...'abcxy'].map((id) => streams.peek(id))).toEqual([undefined, [1], [1], undefined, undefined]);
    expect(await streams.load('a')).toEqual([1]);
  });

  test('an event that cannot be folded is not stored, and the next command runs', async () => {
    const streams = lists(node().log);
    const poisoned = streams.execute('a', as('1'), () => ({ events: [added('poison')] }));
    const next = streams.execute('a', as('2'), addNext);
    await expect(poisoned).rejects.toThrow('Not a number');
    await next;
    expect(await streams.history('a')).toEqual([added(1)]);
  });
});

import { describeOnRealServices, eventually } from '@tradecraft/testing';
import { sql } from 'kysely';
import pg from 'pg';
import { APPENDED_CHANNEL, deriveId, parseAppended, UnknownSchemaVersion } from '../index';
import { added, append, range, useCluster } from './cluster';

test('a derived id depends on its parts and on where they are divided', () => {
  expect(deriveId('a', 'bc')).toBe('96d3b411-2dce-549f-ad2b-de43603f4ecf');
  expect(deriveId('ab', 'c')).not.toBe(deriveId('a', 'bc'));
});

describeOnRealServices('the log', () => {
  const node = useCluster();

  test('gives back what was appended, to the byte', async () => {
    const { log } = node();
    const event = { type: 'said', zebra: 'it\'s "🕵️" \\u0000 \\\\ud800 \u0001', a: [1.5, null, { b: true }] };
    await log.append({
      stream: 'game:1',
      expectedVersion: 0,
      events: [added(1), event],
      actor: 'p',
      commandId: 'c',
    });

    const [recorded, ...rest] = await log.readStream('game:1', 1);
    expect(rest).toEqual([]);
    expect(recorded).toMatchObject({ position: 2, stream: 'game:1', version: 2, actor: 'p', commandId: 'c' });
    expect(JSON.stringify(recorded.event)).toBe(JSON.stringify(event));
    expect(Math.abs(recorded.recordedAt - Date.now())).toBeLessThan(600_000);
    expect([await log.versionOf('game:1'), await log.versionOf('game:2'), await log.head()]).toEqual([
      2, 0, 2,
    ]);
    expect(await log.readStream('game:\0')).toEqual([]);
  });

  test('reads a hundred streams without scanning a log that has no statistics', async () => {
    const { log, db, pool } = node();
    await pool.query(`
      alter table events set (autovacuum_enabled = off);
      insert into events (position, version, schema_version, stream, type, command_id, data)
      select n, n % 20 + 1, 1, 'game:' || n / 20, 'added', n, '{"type":"added"}' from generate_series(1, 40000) as n`);
    const streams = range(100).map((n) => `game:${n}`);

    await db.transaction().execute(async (trx) => {
      const scans = sql`select seq_scan from pg_stat_xact_user_tables where relname = 'events'`;
      const before = await scans.execute(trx);
      const found = await log.readStreams(trx, [...streams, 'game:1'], 40_000);
      expect(found.map(({ position }) => position)).toEqual(range(2000).map((n) => n + 19));
      expect((await scans.execute(trx)).rows).toEqual(before.rows);
    });
  });

  test.each(['update events set actor = null', 'delete from events', 'truncate events'])(
    'refuses %s',
    (sql) => expect(node().pool.query(sql)).rejects.toThrow('append-only'),
  );

  test('appends that arrive together share a transaction, and drain waits for them', async () => {
    const { log, pool } = node();
    for (const n of range(100)) void append(log, `game:${n}`, 0, added(n));
    await log.drain();
    const { rows } = await pool.query('select count(*)::int from events group by xmin::text');
    expect(rows).toEqual([{ count: 100 }]);
  });

  test('a conflict fails only its own append', async () => {
    const { log } = node();
    await append(log, 'game:taken', 0, added(1));
    const committed = [];
    log.onAppended((streams) => committed.push(...streams));

    const outcomes = await Promise.all([
      append(log, 'game:taken', 0, added(2), added(3)),
      append(log, 'game:ahead', 5, added(4)),
      append(log, 'game:twice', 0, added(5)),
      append(log, 'game:twice', 0, added(6)),
      append(log, 'game:twice', 1, added(7)),
    ]);
    expect(outcomes).toEqual(['conflict', 'conflict', 'appended', 'conflict', 'appended']);
    expect(committed).toEqual(['game:twice', 'game:twice']);
    expect(await log.head()).toBe(3);
  });

  test.each([
    ['a NUL', ['game:bad', 0, added('a\0')], 'NUL'],
    ['a NUL after a backslash', ['game:bad', 0, added('\\\0')], 'NUL'],
    ['a lone surrogate', ['game:bad', 0, added('\udc00')], 'surrogate'],
    ['a long stream name', [`game:${'x'.repeat(300)}`, 0, added(1)], '256'],
    ['no events', ['game:bad', 0], 'at least one'],
    ['what only Postgres refuses', ['game:bad', 0.5, added(1)], 'integer'],
  ])('%s fails only its own append', async (_, bad, message) => {
    const { log } = node();
    const [before, failed, after] = await Promise.allSettled([
      append(log, 'game:1', 0, added(1)),
      append(log, ...bad),
      append(log, 'game:2', 0, added(2)),
    ]);
    expect([before.value, after.value, await log.head()]).toEqual(['appended', 'appended', 2]);
    expect(failed.reason.message).toContain(message);
  });

  test('of nodes that race for the same streams, one wins each', async () => {
    const logs = range(4).map(() => node().log);
    const race = (n) => Promise.all(logs.map((log) => append(log, `game:${n}`, 0, added(n), added(n))));
    for (const outcomes of await Promise.all(range(50).map(race))) {
      expect(outcomes.sort()).toEqual(['appended', 'conflict', 'conflict', 'conflict']);
    }
    expect(await logs[0].head()).toBe(100);
  });

  test('other nodes hear of every stream, however many share a commit', async () => {
    const { log, url, origin } = node();
    const listener = new pg.Client(url);
    const notices = [];
    listener.on('notification', ({ payload }) => notices.push(parseAppended(payload)));
    await listener.connect();
    await listener.query(`listen ${APPENDED_CHANNEL}`);

    const streams = range(500).map((n) => `game:${'ж"'.repeat(20)}${n}`);
    await Promise.all(streams.map((stream) => append(log, stream, 0, added(1))));
    await eventually(() => expect(notices.flatMap((notice) => notice.streams)).toEqual(streams));
    expect(new Set(notices.map((notice) => notice.origin))).toEqual(new Set([origin]));
    await listener.end();
  });

  test('old events are upcast, and newer ones are refused', async () => {
    const rename = ({ n, ...rest }) => ({ ...rest, amount: n });
    const addUnit = (event) => ({ ...event, unit: 'cards' });
    const [first, second, third] = [node(), node({ added: [rename] }), node({ added: [rename, addUnit] })];
    await append(first.log, 'game:1', 0, added(1));
    await append(second.log, 'game:1', 1, { type: 'added', amount: 2 });
    await append(third.log, 'game:1', 2, { type: 'added', amount: 3, unit: 'turns' });

    expect((await third.log.readStream('game:1')).map(({ event }) => event)).toEqual([
      { type: 'added', amount: 1, unit: 'cards' },
      { type: 'added', amount: 2, unit: 'cards' },
      { type: 'added', amount: 3, unit: 'turns' },
    ]);
    await expect(second.log.readStream('game:1')).rejects.toThrow(new UnknownSchemaVersion('added', 3, 2));
  });
});

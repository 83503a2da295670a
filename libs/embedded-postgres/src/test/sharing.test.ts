import {
  addVersionsAndHeldEvents,
  catchUp,
  catchUpReactor,
  continueRebuild,
  createEventStoreTables,
  EventLog,
} from '@tradecraft/event-store';
import { eventually } from '@tradecraft/testing';
import { createPostgresBackend, Queue, setDefaultBackendFactory, Worker } from 'bullmq';
import { Kysely, Migrator, PostgresDialect } from 'kysely';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { startEmbeddedPostgres } from '../index';

const dataDir = mkdtempSync(join(tmpdir(), 'embedded-test-'));
const clients = [];
let database;

async function connect(options = {}) {
  const client = new pg.Client({ connectionString: database.connectionString, ...options }).on(
    'error',
    () => {},
  );
  clients.push(client);
  await client.connect();
  return client;
}

const valueOf = async (client, ...query) => Object.values((await client.query(...query)).rows[0])[0];

beforeAll(async () => {
  database = await startEmbeddedPostgres({ dataDir, idleTransactionMs: 4000 });
});
afterEach(() => Promise.all(clients.splice(0).map((client) => client.end())));
afterAll(async () => {
  await database.stop();
  rmSync(dataDir, { recursive: true });
});

test('transactions of different connections never mix', async () => {
  await (await connect()).query('create table tally as select 0 as n');
  const addOne = async (_, index) => {
    const client = await connect();
    await client.query('begin');
    await client.query('update tally set n = $1', [(await valueOf(client, 'table tally')) + 1]);
    await client.query(index % 2 ? 'commit' : 'rollback');
  };
  await Promise.all(Array.from({ length: 20 }, addOne));
  expect(await valueOf(await connect(), 'table tally')).toBe(10);
});

test('settings stay with their connection', async () => {
  const [plain, pinned, changed] = [
    await connect(),
    await connect({ options: '-c search_path="jobs"' }),
    await connect(),
  ];
  await changed.query("set search_path = elsewhere; set timezone = 'Asia/Tokyo'");
  await pinned.query("select set_config('application_name', $1, false)", ['worker']);

  const settings =
    "select current_setting('search_path') || ' ' || (current_setting('timezone') = 'Asia/Tokyo')";
  expect(await valueOf(plain, settings)).toBe('public false');
  expect(await valueOf(pinned, settings)).toBe('"jobs" false');
  expect(await valueOf(changed, settings)).toBe('elsewhere true');
  expect(await valueOf(plain, 'show application_name')).toBe('');
  expect(await valueOf(pinned, 'show application_name')).toBe('worker');
});

test('a notification reaches its listeners and nobody else', async () => {
  const [sender, listener, leaver] = [await connect(), await connect(), await connect()];
  const heard = [];
  for (const [name, client] of Object.entries({ sender, listener, leaver })) {
    client.on('notification', ({ payload }) => heard.push(`${name} ${payload}`));
  }
  await listener.query('-- a comment\nLISTEN "Moves"');
  await leaver.query('listen "Moves"');
  await leaver.query('unlisten *');
  await sender.query(`begin; notify "Moves", 'undone'; rollback`);
  await sender.query('select pg_notify($1, $2)', ['Moves', 'done']);

  await Promise.all([listener.query('select'), leaver.query('select')]);
  expect(heard).toEqual(['listener done']);
});

test('a connection that breaks is rolled back and frees its prepared statements', async () => {
  const [breaking, other] = [await connect(), await connect()];
  await other.query('create table drafts (n int)');
  await breaking.query('begin');
  await breaking.query({ name: 'draft', text: 'insert into drafts values (1)' });
  breaking.connection.stream.destroy();

  expect(await valueOf(other, 'select count(*)::int from drafts')).toBe(0);
  await eventually(async () => expect((await other.query('table pg_prepared_statements')).rows).toEqual([]));
});

test('two connections can give one name to different statements', async () => {
  const [first, second] = [await connect(), await connect()];
  for (let round = 0; round < 2; round++) {
    expect(await valueOf(first, { name: 'same', text: 'select $1::int + 1', values: [10] })).toBe(11);
    expect(await valueOf(second, { name: 'same', text: 'select $1::int * 2', values: [10] })).toBe(20);
  }
});

test('thousands of errors, and a large value, leave it answering in step', async () => {
  const client = await connect();
  for (let round = 0; round < 1000; round++) {
    await expect(client.query('select 1 / $1', [0])).rejects.toMatchObject({ code: '22012' });
    await expect(client.query('selec')).rejects.toMatchObject({ code: '42601' });
  }
  await expect(client.query('copy drafts from stdin')).rejects.toThrow('no COPY FROM STDIN');
  const large = 'é'.repeat(3_000_000);
  expect((await valueOf(client, 'select $1::text', [large])) === large).toBe(true);
});

test('an advisory lock excludes until it is released or its connection ends', async () => {
  const [first, second, third, bystander] = [
    await connect(),
    await connect(),
    await connect(),
    await connect(),
  ];
  const order = [];
  await first.query('select pg_advisory_lock(1)');
  const secondHasIt = second.query('select pg_advisory_lock(1)').then(() => order.push('second'));
  await bystander.query('select pg_sleep(0.05)');
  order.push('released');
  await first.query('select pg_advisory_unlock(1)');
  await secondHasIt;

  const thirdHasIt = third.query('select pg_advisory_lock(1)').then(() => order.push('third'));
  await bystander.query('select pg_sleep(0.05)');
  order.push('ended');
  await Promise.all([second.end(), thirdHasIt]);
  expect(order).toEqual(['released', 'second', 'ended', 'third']);
});

test('a transaction that waits for another connection is ended, and the rest go on', async () => {
  const [stuck, other] = [await connect(), await connect()];
  const ended = once(stuck, 'error');
  await stuck.query('begin');
  expect(await valueOf(other, 'select 1')).toBe(1);
  expect((await ended)[0].code).toBe('25P03');
});

test('a BullMQ job runs', async () => {
  setDefaultBackendFactory(createPostgresBackend);
  const connection = { connectionString: database.connectionString, migrate: true };
  const queue = new Queue('sums', { connection });
  const worker = new Worker('sums', async ({ data }) => data.a + data.b, { connection });
  const completed = once(worker, 'completed');
  await queue.add('sum', { a: 2, b: 3 });
  expect((await completed)[1]).toBe(5);
  await Promise.all([worker.close(), queue.close()]);
});

test('migrations, the event log, a follower, its rebuild and a reactor that appends all work', async () => {
  const pool = new pg.Pool({ connectionString: database.connectionString });
  const db = new Kysely({ dialect: new PostgresDialect({ pool }) });
  const provider = {
    getMigrations: async () => ({
      first: { up: createEventStoreTables },
      second: { up: addVersionsAndHeldEvents },
    }),
  };
  const migrations = await Promise.all([1, 2].map(() => new Migrator({ db, provider }).migrateToLatest()));
  expect(migrations.map(({ error }) => error)).toEqual([undefined, undefined]);

  const log = new EventLog(pool, { origin: 'test' });
  const append = (stream) =>
    log.append({ stream, expectedVersion: 0, events: [{ type: 'made' }], actor: null, commandId: 'c' });
  expect(await Promise.all(['game:1', 'game:2', 'game:1'].map(append))).toEqual([
    'appended',
    'appended',
    'conflict',
  ]);
  await catchUpReactor(db, log, {
    name: 'echo',
    categories: ['game'],
    react: (e) => append(`echo:${e.position}`),
  });
  const follower = {
    name: 'all',
    categories: ['game', 'echo'],
    version: 1,
    tables: ['seen'],
    async apply(trx, batch) {
      await trx
        .insertInto('seen')
        .values(batch.map(() => ({ version: this.version })))
        .execute();
    },
    reset: (trx) => trx.deleteFrom('seen').execute(),
  };
  await pool.query('create table seen (version int)');
  expect(await catchUp(db, log, follower)).toBe(4);
  expect(await continueRebuild(db, log, { ...follower, version: 2 }, { batchSize: 3 })).toBe(4);
  expect((await pool.query('select version from seen')).rows).toEqual(Array(4).fill({ version: 2 }));
  await db.destroy();
});

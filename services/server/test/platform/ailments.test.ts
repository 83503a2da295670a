import type { ServerStatus } from '@tradecraft/contracts';
import {
  createDatabase,
  describeOnRealServices,
  eventually,
  openTable,
  startServer,
  type Table,
  type TestServer,
} from '@tradecraft/testing';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { query } from '../operations/sql';

const PATIENCE = { timeout: 90_000 };
const OURS = 'from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()';

describeOnRealServices('a server whose surroundings fail', () => {
  let server: TestServer;
  let database: string;
  beforeAll(async () => {
    database = await createDatabase();
    server = await startServer({ storage: { DATABASE_URL: database } });
    await server.admin();
  });
  afterAll(() => server.stop());

  const status = async () => (await server.admin()).get<ServerStatus>('/admin/server');
  const health = () => server.visitor.request<{ detail?: string }>('GET', '/health');
  const deadlineOf = async (table: Table) => (await table.view('red operative')).turn?.deadline ?? 0;

  const setReadOnly = (value: string) =>
    query(
      `${database}?options=-c%20default_transaction_read_only%3Doff`,
      `alter database ${new URL(database).pathname.slice(1)} set default_transaction_read_only = ${value}`,
    );

  test.each([
    {
      kind: 'disk-full',
      cause: 'No space left on device',
      begin: () =>
        query(
          database,
          `create function no_room() returns trigger language plpgsql as
            $$ begin raise disk_full using message = 'No space left on device'; end $$;
          create trigger no_room before insert on events execute function no_room()`,
        ),
      end: () => query(database, 'drop function no_room cascade'),
    },
    {
      kind: 'read-only',
      cause: 'read-only transaction',
      begin: () => setReadOnly('on').then(() => query(database, `select pg_terminate_backend(pid) ${OURS}`)),
      end: () => setReadOnly('off'),
    },
  ])(
    '$kind fails health and is named, and the clock is credited afterwards',
    async ({ kind, cause, begin, end }) => {
      const table = await openTable(server, { rules: { clock: 'fixed' } });
      await table.play('ocean', 2);
      const before = await deadlineOf(table);
      await begin();
      await eventually(async () =>
        expect(await table.attempt('red operative', { type: 'guess', card: 0 })).toMatchObject({
          status: 503,
          body: { detail: expect.stringMatching(/no move can be saved/) as string },
        }),
      );
      const failedAt = Date.now();
      await eventually(async () => {
        expect((await status()).databaseFault).toMatchObject({
          kind,
          cause: expect.stringContaining(cause) as string,
        });
        expect(server.output).toMatch(new RegExp(`"alert":"database-refuses".*${cause}`));
      });
      await sleep(3000);
      expect(await health()).toMatchObject({
        status: 503,
        body: { detail: expect.stringMatching(/no move can be saved/) as string },
      });

      const outage = Date.now() - failedAt;
      await end();
      await eventually(async () => expect((await health()).status).toBe(200));
      await eventually(async () => expect(await deadlineOf(table)).toBeGreaterThanOrEqual(before + outage));
      expect((await table.send('red operative', { type: 'guess', card: 24 })).status).toBe('finished');
      expect(await query(database, `select from events where type = 'trial'`)).toEqual([]);
    },
  );

  test('a disk that is too full for a new connection is named as well', async () => {
    await query(
      database,
      `create function no_room() returns trigger language plpgsql as
        $$ begin raise internal_error using message = 'could not write init file'; end $$;
      create trigger no_room before insert on events execute function no_room()`,
    );
    await expect(openTable(server)).rejects.toThrow(/503.*disk is full/);
    expect((await status()).databaseFault?.kind).toBe('disk-full');
    await query(database, 'drop function no_room cascade');
    await eventually(async () => expect((await health()).status).toBe(200));
  });

  test('a job queue that refuses is not asked without pause, and is used again when it mends', async () => {
    await query(database, 'alter schema bullmq rename to mislaid');
    await query(database, `select pg_notify('bullmq_jobs', 'followers')`);
    await eventually(() => expect(server.output).toContain('The job queue fails'));
    const failures = async () =>
      (
        await query<{ count: string }>(
          database,
          'select xact_rollback as count from pg_stat_database where datname = current_database()',
        )
      )[0]!.count;
    const [before, from] = [Number(await failures()), Date.now()];
    await sleep(3000);
    expect(Number(await failures()) - before).toBeLessThan((Date.now() - from) / 100);

    await query(database, 'alter schema mislaid rename to bullmq');
    const completed = async () =>
      (await query(database, `select from bullmq.event where event = 'completed'`)).length;
    const earlier = await completed();
    await eventually(async () => {
      await openTable(server);
      expect(await completed()).toBeGreaterThan(earlier);
    }, PATIENCE);
  });

  test('asleep, it writes no outage, still ends a turn, and credits a freeze', async () => {
    const outages = () => query(database, 'select * from outages order by began');
    const rules = { clock: 'fixed', firstClueSeconds: 15 } as const;
    const table = await openTable(server, { rules });
    const [known, due] = [await outages(), await deadlineOf(table)];
    const turnsEnded = `select from events where stream = 'game:${table.id}' and recorded_at > to_timestamp(${due / 1000})`;
    await sleep(8000);
    expect(await outages()).toEqual(known);
    await eventually(async () => expect(await query(database, turnsEnded)).not.toEqual([]), {
      timeout: 30_000,
    });

    const next = await deadlineOf(table);
    await sleep(4000);
    process.kill(server.pid!, 'SIGSTOP');
    await sleep(3000);
    process.kill(server.pid!, 'SIGCONT');
    await eventually(async () => expect(await deadlineOf(table)).toBeGreaterThanOrEqual(next + 3000));
    await table.send('red spymaster', { type: 'resign' });
  });

  test('a worker that freezes in mid-batch is reported, and its projection is freed', async () => {
    const [holder, storage] = [new pg.Client(database), { DATABASE_URL: database }];
    const api = await startServer({ storage, args: ['serve', '--role', 'api'] });
    await holder.connect();
    try {
      await holder.query('begin; lock boards in exclusive mode');
      const table = await openTable(api);
      const waiting = `select from pg_locks where not granted and relation = 'boards'::regclass`;
      await eventually(async () => expect(await query(database, waiting)).toHaveLength(1));
      process.kill(server.pid!, 'SIGSTOP');
      await holder.query('rollback');

      await eventually(
        () => expect(api.output).toContain('"alert":"worker-frozen","follower":"boards"'),
        PATIENCE,
      );
      const { followers } = await (await server.admin()).at(api.url).get<ServerStatus>('/admin/server');
      expect(followers.find(({ name }) => name === 'boards')?.frozen).toBe(true);
      // It waits for the frozen worker's lock, as another worker would.
      await holder.query(`select from checkpoints where name = 'boards' for update`);

      process.kill(server.pid!, 'SIGCONT');
      await eventually(async () =>
        expect(await query(database, 'select from boards where id = $1', [table.id])).toHaveLength(1),
      );
    } finally {
      process.kill(server.pid!, 'SIGCONT');
      await Promise.all([holder.end(), api.stop()]);
    }
  });
});

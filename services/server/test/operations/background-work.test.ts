import type { GameSummary, Page, ServerStatus } from '@tradecraft/contracts';
import {
  describeOnRealServices,
  eventually,
  openTable,
  runCli,
  startServer,
  storageEnv,
  type TestServer,
} from '@tradecraft/testing';
import { join } from 'node:path';
import pg from 'pg';
import { Club } from '../leagues/club';
import { expectCaughtUp, query } from './sql';

const PATIENCE = { timeout: 90_000 };

describeOnRealServices('work in the background', () => {
  let server: TestServer;
  let database: string;
  beforeAll(async () => {
    server = await startServer();
    database = server.env.DATABASE_URL as string;
  });
  afterAll(() => server.stop());

  const status = async () => (await server.admin()).get<ServerStatus>('/admin/server');
  const follower = async (wanted: string) => (await status()).followers.find(({ name }) => name === wanted);
  const metrics = async () => (await server.admin()).get<string>('/metrics');

  async function holding(lock: string, meanwhile: () => Promise<void>): Promise<void> {
    const client = new pg.Client(database);
    await client.connect();
    await client.query(`begin; lock ${lock}`);
    await meanwhile().finally(() => client.end());
  }

  /** A one-match tournament whose teams have an hour to turn up. */
  async function awaitTeams(club: Club, name: string) {
    const cup = await club.plan({ stages: [{ format: 'swiss', rounds: 1 }], graceMinutes: 60 }, { name });
    await cup.nextRound();
    await cup.table(1);
    const { id, plan } = await cup.view();
    const shortenGrace = (graceMinutes: number) =>
      club.organiser.call('PATCH', cup.path, { plan: { ...plan, graceMinutes } });
    const expectForfeit = () =>
      eventually(async () => expect((await cup.match(1)).result?.kind).toBe('double-forfeit'), PATIENCE);
    return { id, shortenGrace, expectForfeit };
  }

  test('a changed projection is rebuilt with no command, through a kill and a backup, and old rows are read meanwhile', async () => {
    const listed = async (from = server) =>
      (await from.visitor.get<Page<GameSummary>>('/games')).items.map(({ id }) => id).sort();
    const [shown, missed] = [await openTable(server), await openTable(server)];
    const both = [shown.id, missed.id].sort();
    await eventually(async () => expect(await listed()).toEqual(both));
    const { version } = (await follower('boards'))!;
    const backup = join(server.env.DATA_DIR as string, 'mid-rebuild.backup');

    // As an earlier version of the projection might have left things.
    await query(database, 'update boards set listed = false where id = $1', [missed.id]);
    await holding('boards in exclusive mode', async () => {
      await query(database, `update checkpoints set version = version - 1 where name = 'boards'`);
      await eventually(async () => expect((await follower('boards'))?.rebuild).toMatchObject({ version }));
      expect(await listed()).toEqual([shown.id]);
      expect(await metrics()).toContain('tradecraft_follower_rebuilding{follower="boards"} 1');
      await server.kill();
      expect(runCli(['backup', backup], { env: server.env })).toMatchObject({ status: 0 });
    });
    await server.start();
    await eventually(async () => expect(await listed()).toEqual(both));
    expect(await follower('boards')).toMatchObject({ version, rebuild: null });

    const storage = await storageEnv();
    expect(runCli(['restore', backup], { env: storage })).toMatchObject({ status: 0 });
    const restored = await startServer({ storage });
    await eventually(async () => expect(await listed(restored)).toEqual(both)).finally(() => restored.stop());
  });

  test('a bad stream and a failing task are shown, hold up no other, and go on when retried', async () => {
    const [admin, club] = [await server.admin(), await Club.found(server, 2)];
    const [bad, good] = [await awaitTeams(club, 'Bad Cup'), await awaitTeams(club, 'Good Cup')];
    await eventually(() => expectCaughtUp(database));
    const task = { kind: 'match-deadlines', key: bad.id };
    await query(
      database,
      `alter table tasks add constraint no_task check (key <> '${bad.id}') not valid;
      alter table events add constraint no_forfeit check (stream <> 'tournament:${bad.id}' or actor is not null) not valid`,
    );
    await bad.shortenGrace(0.01);
    await good.shortenGrace(0.01);
    await good.expectForfeit();
    expect((await follower('match-deadlines'))?.held).toMatchObject([
      { stream: `tournament:${bad.id}`, error: expect.stringContaining('no_task') as string },
    ]);
    expect(await metrics()).toContain('tradecraft_follower_held_streams{follower="match-deadlines"} 1');

    await query(database, 'alter table tasks drop constraint no_task');
    await admin.post('/admin/server/held-streams/retry');
    await eventually(async () =>
      expect((await status()).tasks.failures).toMatchObject([
        { ...task, error: expect.stringContaining('no_forfeit') as string },
      ]),
    );
    expect(await metrics()).toContain('tradecraft_tasks{state="failing"} 1');

    await eventually(async () =>
      expect(
        await query(database, 'update tasks set due_at = due_at + 1e9 where lease is null returning key'),
      ).toEqual([{ key: bad.id }]),
    );
    await query(database, 'alter table events drop constraint no_forfeit');
    await admin.post('/admin/server/tasks/retry', task);
    await bad.expectForfeit();
    await eventually(async () => expect((await status()).tasks).toMatchObject({ scheduled: 0, failing: 0 }));
    expect((await admin.request('POST', '/admin/server/tasks/retry', task)).status).toBe(404);
  });

  test('a task whose worker is killed in the middle of it is completed', async () => {
    const cup = await awaitTeams(await Club.found(server, 2), 'Interrupted Cup');
    await eventually(() => expectCaughtUp(database));
    await query(
      database,
      `create table gate ();
      create function wait_at_gate() returns trigger language plpgsql as $$ begin perform from gate; raise 'too late'; end $$;
      create trigger wait_at_gate before insert on events for each row
        when (new.stream = 'tournament:${cup.id}' and new.actor is null) execute function wait_at_gate()`,
    );
    await holding('gate', async () => {
      await cup.shortenGrace(0.01);
      // The task has found the deadline passed, and waits to store the forfeit.
      const waiting = `select from tasks, pg_locks where lease is not null and not granted and relation = 'gate'::regclass`;
      await eventually(async () => expect(await query(database, waiting)).toHaveLength(1));
      await server.kill();
    });
    await query(database, 'drop function wait_at_gate cascade; drop table gate');
    await server.start();
    await cup.expectForfeit();
  });
});

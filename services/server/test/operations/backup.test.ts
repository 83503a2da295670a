import type { GameView } from '@tradecraft/contracts';
import {
  createDatabase,
  describeOnRealServices,
  eventually,
  Receiver,
  runCli,
  startMailServer,
  startServer,
  type Table,
  type TestServer,
} from '@tradecraft/testing';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { reachOutside } from './season/outside';
import { playSeason } from './season/season';
import { referee } from './season/refereeing';
import { contentsOf, expectCaughtUp, query } from './sql';

const linesOf = (backup: Buffer) => gunzipSync(backup).toString().trimEnd().split('\n');
const backupOf = (lines: string[]) => gzipSync(`${lines.join('\n')}\n`);

describeOnRealServices('backup and restore', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tradecraft-backups-'));
  const file = join(folder, 'league.backup');
  const onLaptop = { DATA_DIR: join(folder, 'laptop') };
  const servers: TestServer[] = [];
  let server: TestServer;
  let source: string;
  let timed: Table;
  let takenAt: number;

  const restore = (input: Buffer, DATABASE_URL: string) =>
    runCli(['restore', '-'], { env: { DATABASE_URL }, input });

  beforeAll(async () => {
    const [smtp, receiver] = [await startMailServer(), await Receiver.start()];
    servers.push((server = await startServer({ env: { ...smtp.env, OUTBOUND_ALLOW: '127.0.0.1' } })));
    source = server.env.DATABASE_URL as string;
    const { club, running } = await playSeason(server);
    timed = running;
    await referee(server, club);
    await reachOutside(club, receiver);
    await eventually(() => expectCaughtUp(source));
    await server.shutDown();
    receiver.stop();
    await smtp.stop();

    expect(runCli(['backup', file], { env: server.env })).toMatchObject({ status: 0 });
    takenAt = Date.now();
  });
  afterAll(async () => {
    await Promise.all(servers.map((started) => started.stop()));
    rmSync(folder, { recursive: true, force: true });
  });

  test('the season that is backed up has rows in every table', async () => {
    const empty = Object.entries(await contentsOf(source)).flatMap(([table, rows]) => (rows[0] ? [] : table));
    // The first is a queue. better-auth needs the second to exist, and only writes to it when it sends e-mail.
    expect(empty).toEqual(['analysis_backlog', 'verifications']);
  });

  test('the file is private, and is not written over by accident', () => {
    expect(statSync(file).mode & 0o077).toBe(0);
    expect(runCli(['backup', file], { env: server.env })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--force') as string,
    });
    expect(readdirSync(folder)).toEqual(['league.backup']);
  });

  test.each<[string, (whole: Buffer) => Buffer, RegExp]>([
    ['cut in half', (whole) => whole.subarray(0, whole.length >> 1), /cut short/],
    [
      'with a wrong checksum',
      (whole) => whole.fill(~(whole.at(-6) ?? 0), whole.length - 6, whole.length - 5),
      /damaged/,
    ],
    ['without its last line', (whole) => backupOf(linesOf(whole).slice(0, -1)), /cut short/],
    [
      'from a newer version',
      (whole) =>
        backupOf(linesOf(whole).map((line) => line.replace('"migrations":[', '"migrations":["999-future",'))),
      /newer/,
    ],
    ['of another kind', () => Buffer.from('name,team\n'), /not a Tradecraft backup/],
  ])('a file %s is refused, and leaves nothing', async (_name, spoil, cause) => {
    const target = await createDatabase();
    const { status, stderr } = restore(spoil(readFileSync(file)), target);
    expect([status, stderr]).toEqual([1, expect.stringMatching(cause)]);
    expect(await query(target, `select from pg_tables where schemaname = 'public'`)).toEqual([]);
  });

  test('a restore brings back every row, key and sequence, and only into an empty database', async () => {
    const [target, whole] = [await createDatabase(), readFileSync(file)];
    expect(restore(whole, target)).toMatchObject({ status: 0 });
    expect(await contentsOf(target)).toEqual(await contentsOf(source));
    const definitions = `
      select pg_get_constraintdef(oid) from pg_constraint where connamespace = 'public'::regnamespace and contype = 'f'
      union all select sequencename || coalesce(last_value, 0) from pg_sequences where schemaname = 'public' order by 1`;
    expect(await query(target, definitions)).toEqual(await query(source, definitions));
    expect(restore(whole, target).stderr).toContain('not empty');
  });

  test("what is not Tradecraft's is skipped with a warning, also from a database that is read-only", async () => {
    const cluttered = await createDatabase();
    expect(restore(readFileSync(file), cluttered)).toMatchObject({ status: 0 });
    await query(
      cluttered,
      `create type mood as enum ('calm');
      create table "My notes" (id serial, mood mood); insert into "My notes" (mood) values ('calm');
      create view recent as select * from events;
      alter table people add shoe_size serial; alter table outages alter ended type numeric`,
    );
    const readOnly = `${cluttered}?options=-c%20default_transaction_read_only%3Don`;
    for (const [DATABASE_URL, skipper] of [
      [cluttered, 'saved'],
      [readOnly, 'restored'],
    ] as const) {
      const [copy, target] = [join(folder, `${skipper}.backup`), await createDatabase()];
      const saved = runCli(['backup', copy], { env: { DATABASE_URL } });
      const restored = restore(readFileSync(copy), target);
      expect([saved.status, restored.status]).toEqual([0, 0]);
      expect(saved.stderr).toContain('Skipped the view "recent"');
      expect({ saved, restored }[skipper].stderr).toContain('Skipped the table "My notes"');
      expect({ saved, restored }[skipper].stderr).toContain('Skipped the column "shoe_size"');
      expect(await contentsOf(target)).toEqual(await contentsOf(source));
    }

    await query(cluttered, 'alter table outages drop ended');
    expect(
      runCli(['backup', join(folder, 'never.backup')], { env: { DATABASE_URL: cluttered } }),
    ).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('"ended" of the table "outages" is missing') as string,
    });
  });

  test('a backup from before a migration is restored and then migrated', async () => {
    const target = await createDatabase();
    const lines = linesOf(readFileSync(file));
    const { bot_games: dropped = [], ...kept } = await contentsOf(source);
    const heading = lines.findIndex((line) => line.startsWith('{"table":"bot_games"'));
    const older = lines
      .toSpliced(heading, 1 + dropped.length)
      .map((line) => line.replace('"035-bots",', ''))
      .map((line) => line.replace(/"rows":(\d+)/, (_all, rows) => `"rows":${rows - dropped.length}`));
    expect(restore(backupOf(older), target)).toMatchObject({ status: 0 });
    expect(await contentsOf(target)).toEqual({ ...kept, bot_games: [] });
  });

  test('a backup taken during play has read models and checkpoints from one moment', async () => {
    await server.start();
    const admin = await server.admin();
    const host = await server.guest('Host');
    let isPlaying = true;
    const playing = Array.from({ length: 4 }, async () => {
      while (isPlaying) await host.post('/games', { mode: 'classic' });
    });
    await sleep(500);
    const answer = await fetch(`${server.url}/api/v1/admin/server/backup`, {
      headers: { authorization: `Bearer ${admin.token}` },
    });
    const backup = Buffer.from(await answer.arrayBuffer());
    isPlaying = false;
    await Promise.all(playing);
    await server.kill();

    const target = await createDatabase();
    expect(restore(backup, target)).toMatchObject({ status: 0 });
    const agreement = `
      select (select count(*) from events) = (select position from event_counter) as log,
        (select count(*) from boards) = (select count(*) from events where type = 'game-created'
          and position <= (select position from checkpoints where name = 'boards')) as boards`;
    expect(await query(target, agreement)).toEqual([{ log: true, boards: true }]);
  });

  test('the file restores into the embedded database too', () => {
    expect(runCli(['restore', file], { env: onLaptop })).toMatchObject({ status: 0 });
  });

  test('a game that has moved there has its clock credited, and goes on', async () => {
    const before = timed.latest;
    const gap = Date.now() - takenAt;
    const laptop = await startServer({ storage: {}, env: onLaptop });
    servers.push(laptop);

    const player = timed.person('red operative').at(laptop.url);
    await eventually(async () => {
      const { turn } = await player.get<GameView>(`/games/${timed.id}`);
      expect(turn?.deadline).toBeGreaterThanOrEqual((before.turn?.deadline ?? Infinity) + gap);
    });
    expect((await timed.send(player, { type: 'guess', card: 1 })).cards[1]?.revealed).toBe(true);
  });

  test('it moves back from that running server', async () => {
    const back = join(folder, 'back.backup');
    writeFileSync(back, '');
    expect(runCli(['backup', back, '--force'], { env: onLaptop })).toMatchObject({ status: 0 });
    const target = await createDatabase();
    expect(restore(readFileSync(back), target)).toMatchObject({ status: 0 });
    const [moved, original] = [await contentsOf(target), await contentsOf(source)];
    expect(moved.pictures).toEqual(original.pictures);
    expect(original.people).toEqual(expect.arrayContaining(moved.people ?? ['none']));
    expect(
      moved.events?.filter((row) => row.includes(timed.id) && row.includes('card-revealed')),
    ).toHaveLength(2);
  });

  test('nodes that start together migrate once, and an older program refuses newer data', async () => {
    const storage = { DATABASE_URL: await createDatabase() };
    servers.push(...(await Promise.all([startServer({ storage }), startServer({ storage })])));
    expect(await query(storage.DATABASE_URL, 'select from event_counter')).toHaveLength(1);

    await query(
      storage.DATABASE_URL,
      `insert into kysely_migration values ('999-future', '2099-01-01T00:00:00.000Z')`,
    );
    const { status, stderr } = runCli(['serve', '--role', 'worker'], { env: storage });
    expect([status, stderr]).toEqual([1, expect.stringContaining('newer Tradecraft')]);
  });
});

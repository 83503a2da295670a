import type { Replay } from '@tradecraft/contracts';
import { eventually, freePort, openTable, runCli, startServer } from '@tradecraft/testing';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** The embedded database must ignore them all. */
const FOR_ANOTHER_POSTGRES = {
  PGPORT: '6543',
  PGOPTIONS: '-c default_transaction_read_only=on',
  PGSSLNEGOTIATION: 'direct',
  PGBINARY: '1',
};

const scratch = mkdtempSync(join(tmpdir(), 'tradecraft-start-'));
let server;
beforeAll(async () => (server = await startServer({ storage: {}, env: FOR_ANOTHER_POSTGRES })));
afterAll(async () => {
  await server.stop();
  rmSync(scratch, { recursive: true });
});

function folderOfPostgres15(name, inside) {
  mkdirSync(join(scratch, name, inside), { recursive: true });
  writeFileSync(join(scratch, name, inside, 'PG_VERSION'), '15\n');
  return join(scratch, name);
}

test('it prints its address and how to open it to the room', () => {
  expect(server.output).toContain(server.url);
  expect(server.output).toContain('HOST=0.0.0.0');
});

test.each([
  ['a wrong port', () => ({ PORT: 'eighty' }), /^PORT must be a whole number/],
  ['a wrong switch', () => ({ RATE_LIMITS: 'no' }), /^RATE_LIMITS must be on or off/],
  ['a wrong URL', () => ({ DATABASE_URL: 'mysql://localhost' }), /^DATABASE_URL must be a URL/],
  ['a taken port', () => ({}), /^Port \d+ is taken/],
  [
    'a data folder of another version',
    (PORT) => ({ PORT, DATA_DIR: folderOfPostgres15('older', 'postgres') }),
    /of Postgres 15, and this Tradecraft has \d+\. Take a backup/,
  ],
  [
    "a Postgres server's own folder",
    (PORT) => ({ PORT, DATA_DIR: folderOfPostgres15('cluster', '') }),
    /Set DATABASE_URL to that server/,
  ],
  ['a data folder in use', (PORT) => ({ PORT }), /^The data folder .* is in use/],
  [
    'no Postgres',
    (PORT) => ({ PORT, DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${PORT}/db` }),
    /^Postgres did not answer/,
  ],
])('%s gets one clear line', async (_name, settings, line) => {
  const { status, stderr } = runCli(['serve'], {
    env: { ...server.env, ...settings(`${await freePort()}`) },
  });
  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(line)]);
  expect(stderr).not.toContain('hunter2');
});

test('the demo on a taken port gets one clear line', () => {
  const { status, stderr } = runCli(['demo', '--folder', join(scratch, 'demo')], { env: server.env });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Port \d+ is taken.*\n$/)]);
});

test('an offer of HTTP/2 is ignored, with or without a body, and the connection goes on', async () => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const headers = {
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
    'content-type': 'application/json',
  };
  const ask = (method, path, ...chunks) =>
    new Promise((resolve, reject) => {
      const asking = request(`${server.url}/api/v1${path}`, { method, headers, agent }, (answer) =>
        resolve(json(answer)),
      ).on('error', reject);
      for (const chunk of chunks.slice(0, -1)) asking.write(chunk);
      asking.end(chunks.at(-1));
    });
  expect(await ask('GET', '/health')).toMatchObject({ status: 'ok' });
  expect(await ask('POST', '/guests', '{"name":"Whole"}')).toMatchObject({ person: { name: 'Whole' } });
  expect(await ask('POST', '/guests', '{"name":', '"Chunked"}')).toMatchObject({
    person: { name: 'Chunked' },
  });
  expect(await ask('GET', '/nowhere')).toMatchObject({ code: 'not-found' });
  agent.destroy();
});

test('a game that ends with no watcher leaves memory, and one that is watched stays', async () => {
  const [admin, unwatched, watched] = [
    await server.admin(),
    await openTable(server),
    await openTable(server),
  ];
  const socket = await server.visitor.connect();
  await socket.ask({ type: 'watch', game: watched.id });
  const expectKept = (games) =>
    eventually(async () =>
      expect(await admin.get('/metrics')).toContain(`tradecraft_games_in_memory ${games}\n`),
    );
  await expectKept(2);
  for (const table of [watched, unwatched]) await table.play('ocean', 1, 24);
  await expectKept(1);
  socket.socket.close();
  await expectKept(0);
  expect((await unwatched.view('red operative')).status).toBe('finished');
});

test('after a hard kill, the game and its sessions are there, and the clock is credited with the outage', async () => {
  const table = await openTable(server, { rules: { clock: 'fixed' } });
  const before = await table.play('ocean', 2, 0);
  await server.kill();
  const killedAt = Date.now();
  await sleep(2000);
  const outage = Date.now() - killedAt;
  await server.start();

  const after = await eventually(async () => {
    const view = await table.view('red operative');
    expect(view.turn.deadline).toBeGreaterThanOrEqual(before.turn.deadline + outage);
    return view;
  });
  expect(after.cards).toEqual(before.cards);
  expect((await table.send('red operative', { type: 'guess', card: 1 })).turn.guessesMade).toBe(2);
  const { steps } = await table.person('red operative').get<Replay>(`/games/${table.id}/replay`);
  expect(steps.map(({ move }) => move?.type)).toEqual([undefined, 'give-clue', 'guess', 'guess']);
});

test('it shuts down cleanly, and the command line then opens its data alone', async () => {
  expect(await server.shutDown()).toBe(0);
  const { status, stdout } = runCli(['rebuild', '--json'], { env: server.env });
  expect(status).toBe(0);
  expect(JSON.parse(stdout).rebuilt).toContain('boards');
});

test('clues check judges each line, and reports a bad one by its number', () => {
  const input = '{"board":["mouse"],"clue":"mice"}\nnonsense\n{"board":["ear"],"clue":"heart"}';
  const { status, stdout, stderr } = runCli(['clues', 'check', '-', '--json'], { input });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { verdict: 'invalid', findings: [{ rule: 'form', word: 'mouse' }] },
    { line: 2 },
    { verdict: 'valid' },
  ]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^line 2: /)]);
});

test('a wrong call exits 2, and a missing file 1', () => {
  expect(runCli(['dance']).status).toBe(2);
  expect(runCli(['clues', 'check', 'absent.jsonl'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no such file'),
  });
});

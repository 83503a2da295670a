import type { Replay } from '@tradecraft/contracts';
import { eventually, freePort, openTable, runCli, startServer } from '@tradecraft/testing';
import { setTimeout as sleep } from 'node:timers/promises';

let server;
beforeAll(async () => (server = await startServer({ storage: {} })));
afterAll(() => server.stop());

test('it prints its address and how to open it to the room', () => {
  expect(server.output).toContain(server.url);
  expect(server.output).toContain('HOST=0.0.0.0');
});

test.each([
  ['a wrong port', () => ({ PORT: 'eighty' }), /^PORT must be a whole number/],
  ['a wrong switch', () => ({ RATE_LIMITS: 'no' }), /^RATE_LIMITS must be on or off/],
  ['a wrong URL', () => ({ DATABASE_URL: 'mysql://localhost' }), /^DATABASE_URL must be a URL/],
  ['a taken port', () => ({}), /^Port \d+ is taken/],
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

import { MODE_INFO, type GameView, type Mode, type Place } from '@tradecraft/contracts';
import { eventually, startServer, Table, type Client, type TestServer } from '@tradecraft/testing';
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const EXAMPLE = fileURLToPath(new URL('../../../../docs/examples/operative-bot.mjs', import.meta.url));
const RED_OPERATIVE: Place = { team: 'red', role: 'operative' };

let server: TestServer;
let host: Client;
beforeAll(async () => {
  server = await startServer({ env: { BOT_PACE: 'instant' } });
  host = await server.guest('Host');
});
afterAll(() => server.stop());

async function withBots(mode: Mode, { but, rules }: { but?: Place; rules?: object } = {}): Promise<Table> {
  const table = new Table(await host.post('/games', { mode, rules }), {});
  for (const place of MODE_INFO[mode].places) {
    if (place.team !== but?.team || place.role !== but.role)
      await table.send(host, { type: 'add-bot', ...place });
  }
  return table;
}

const viewOnce = (table: Table, holds: (view: GameView) => unknown) =>
  eventually(
    async () => {
      table.latest = await table.view(host);
      expect(holds(table.latest)).toBeTruthy();
      return table.latest;
    },
    { timeout: 60_000 },
  );
const ending = (table: Table) => viewOnce(table, ({ result }) => result);

test('a normal start has no demo data and no demo logins', async () => {
  expect(server.output).not.toMatch(/demo|Enter as/i);
  expect(await server.visitor.get('/leagues')).toMatchObject({ items: [] });
  expect(await server.visitor.get('/games')).toMatchObject({ items: [] });
});

test('bots finish a game of every word mode, under the strict referee', async () => {
  const modes: Mode[] = ['classic', 'family', 'shared-guesser', 'co-op', 'duet'];
  const tables = await Promise.all(modes.map((mode) => withBots(mode, { rules: { referee: 'strict' } })));
  for (const table of tables) await table.send(host, { type: 'start' });
  for (const table of tables) {
    const { clues } = await ending(table);
    expect(clues.length).toBeGreaterThan(0);
    expect(clues.filter(({ findings, allowed }) => findings ?? allowed)).toEqual([]);
  }
});

test('bots play the rematch too', async () => {
  const table = await withBots('family');
  await table.send(host, { type: 'start' });
  await ending(table);
  const { rematch } = await table.send(host, { type: 'rematch' });
  const next = new Table(await host.get(`/games/${rematch}`), {});
  await next.send(host, { type: 'start' });
  expect((await ending(next)).status).toBe('finished');
});

test('a bot waits for a person, and takes their seat when they leave', async () => {
  const table = await withBots('co-op', { but: RED_OPERATIVE });
  await table.send(host, { type: 'take-seat', ...RED_OPERATIVE });
  await table.send(host, { type: 'start' });
  const view = await viewOnce(table, ({ turn }) => turn?.phase === 'guess');
  expect(view.turn?.actors).toEqual([host.id]);
  expect(view.clues[0]?.targets).toBeUndefined();

  await table.send(host, { type: 'leave-seat' });
  await table.send(host, { type: 'add-bot', ...RED_OPERATIVE });
  expect((await ending(table)).clues[0]?.targets?.length).toBeGreaterThan(0);
});

test('the example bot plays a game to its end', async () => {
  const table = await withBots('family', { but: RED_OPERATIVE });
  const example = promisify(execFile)(process.execPath, [EXAMPLE, `${server.url}/games/${table.id}`, 'red']);
  await viewOnce(table, ({ seats }) => seats.some(({ name }) => name === 'Example bot'));
  await table.send(host, { type: 'take-seat', role: 'moderator' });
  await table.send(host, { type: 'start' });

  const { result, clues } = await ending(table);
  expect(await example).toMatchObject({ stdout: `Game over. Winner: ${result?.winner}\n`, stderr: '' });
  expect(clues.find(({ team }) => team === 'red')?.guesses).toHaveLength(1);
});

test('a move that is owed when the server is killed is made after the restart', async () => {
  const table = await withBots('family', { rules: { guessDelaySeconds: 2 } });
  await table.send(host, { type: 'start' });
  const { version } = await viewOnce(table, ({ clues }) => clues.length > 0);
  await server.kill();
  await server.start();
  expect((await viewOnce(table, ({ clues }) => clues.length > 1)).version).toBeGreaterThan(version);
});

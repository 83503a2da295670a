import { eventually, freePort, TestServer } from '@tradecraft/testing';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'tradecraft-packed-'));
const program = join(folder, 'node_modules/.bin/tradecraft');
const run = (command, args, cwd = folder) => execFileSync(command, args, { cwd, encoding: 'utf8' });
let server;

beforeAll(async () => {
  const [{ filename }] = JSON.parse(
    run('npm', ['pack', '--json', '--pack-destination', folder], process.cwd()),
  );
  writeFileSync(join(folder, 'package.json'), '{}');
  run('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error', `./${filename}`]);
  const env = { PORT: String(await freePort()), DATA_DIR: join(folder, 'data'), BOT_PACE: 'instant' };
  server = await new TestServer(env, ['serve'], program).start();
}, 600_000);

afterAll(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true, force: true });
});

test('the install holds no build tools', () => {
  const tools = ['esbuild', 'next', 'nx', 'typescript', '@swc/core', 'jest'];
  expect(tools.filter((tool) => existsSync(join(folder, 'node_modules', tool)))).toEqual([]);
});

test('the command gives its version', () => {
  expect(run(program, ['--version']).trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

test.each(['/', `/games/${randomUUID()}`, '/api/docs'])(
  'it serves %s, and the scripts of that page',
  async (path) => {
    const page = await fetch(server.url + path);
    const scripts = [...(await page.text()).matchAll(/<script src=["']([^"']+)/g)];
    const answers = await Promise.all(scripts.map(([, src]) => fetch(new URL(src, page.url))));
    expect(scripts).not.toEqual([]);
    expect([page, ...answers].filter(({ ok }) => !ok)).toEqual([]);
  },
);

test('bots play a game into the archive, which needs the packs, the referee, the vectors and the workers', async () => {
  const host = await server.guest('Host');
  const { id } = await host.post('/games', { mode: 'classic' });
  const send = (order) => host.post(`/games/${id}/commands`, { commandId: randomUUID(), ...order });
  for (const team of ['red', 'blue'])
    for (const role of ['spymaster', 'operative']) await send({ type: 'add-bot', team, role });
  await send({ type: 'start' });

  await eventually(async () => expect((await host.get('/archive')).items).toMatchObject([{ id }]), {
    timeout: 100_000,
  });
});

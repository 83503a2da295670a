import { eventually, freePort, Receiver, TestServer } from '@tradecraft/testing';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Webhook } from 'standardwebhooks';

const folder = mkdtempSync(join(tmpdir(), 'tradecraft-packed-'));
const program = join(folder, 'node_modules/.bin/tradecraft');
const run = (command, args, cwd = folder) => execFileSync(command, args, { cwd, encoding: 'utf8' });
let server;

/** From git, npm clones the last commit and builds it with every development tool, so that is only done on request. */
function packageToInstall() {
  if (process.env.INSTALL_FROM === 'git')
    return `git+${pathToFileURL(process.cwd()).href}#${run('git', ['rev-parse', 'HEAD'], process.cwd()).trim()}`;
  const [{ filename }] = JSON.parse(
    run('npm', ['pack', '--json', '--pack-destination', folder], process.cwd()),
  );
  return `./${filename}`;
}

beforeAll(async () => {
  writeFileSync(join(folder, 'package.json'), '{}');
  run('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error', packageToInstall()]);
  const env = {
    PORT: String(await freePort()),
    DATA_DIR: join(folder, 'data'),
    BOT_PACE: 'instant',
    OUTBOUND_ALLOW: '127.0.0.1',
  };
  server = await new TestServer(env, ['serve'], program).start();
}, 900_000);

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

test('bots play a game that is archived, analysed and drawn, which needs all the data and the workers', async () => {
  const host = await server.guest('Host');
  const { id } = await host.post('/games', { mode: 'classic' });
  const send = (order) => host.post(`/games/${id}/commands`, { commandId: randomUUID(), ...order });
  for (const team of ['red', 'blue'])
    for (const role of ['spymaster', 'operative']) await send({ type: 'add-bot', team, role });
  await send({ type: 'start' });

  await eventually(async () => expect((await host.get('/archive')).items).toMatchObject([{ id }]), {
    timeout: 100_000,
  });

  await eventually(async () => expect((await host.get(`/games/${id}/analysis`)).words).toBeDefined(), {
    timeout: 60_000,
  });
  const { chances } = await host.get(`/games/${id}/analysis`);
  expect([0, 1]).toContain(chances.at(-1));
  const picture = await fetch(`${server.url}/api/v1/games/${id}/picture.png`);
  expect(Buffer.from(await picture.arrayBuffer()).toString('latin1', 1, 4)).toBe('PNG');
});

test("an announcement reaches a player's inbox, and the league's webhook", async () => {
  const receiver = await Receiver.start();
  try {
    const [organiser, player] = [await server.guest('Organiser'), await server.guest('Player')];
    const league = `/leagues/${(await organiser.post('/leagues', { name: 'Packed League' })).id}`;
    await player.call('PUT', `${league}/pool`, { wish: 'either' });
    const { secret } = await organiser.post(`${league}/webhooks`, {
      kind: 'standard',
      url: receiver.urlOf('/news'),
    });
    await organiser.post(`${league}/announcements`, { title: 'Finals night' });

    const news = { type: 'announcement', text: expect.stringContaining('Finals night') };
    await eventually(async () => expect((await player.get('/me/notifications')).items).toMatchObject([news]));
    const [{ body, headers }] = await receiver.waitFor('/news');
    expect(new Webhook(secret).verify(body, headers)).toMatchObject({
      type: news.type,
      data: { text: news.text },
    });
  } finally {
    receiver.stop();
  }
});

import { eventually } from '@tradecraft/testing';
import { build } from 'esbuild';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { DataFolderInUse, findEmbeddedPostgres, startEmbeddedPostgres } from '../index';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const bundle = here(`../../../../node_modules/.cache/embedded-host-${process.pid}`);
const scratch = mkdtempSync(join(tmpdir(), 'embedded-test-'));
const dataDir = join(scratch, 'a long näme '.repeat(12).trim(), 'data');
const tally = join(scratch, 'syncs');
const running = new Set();

/** Runs the bundled host in a process group of its own, as a terminal would. */
function launch(env = {}) {
  const host = spawn(process.execPath, [join(bundle, 'host.js'), dataDir], {
    detached: true,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(host, 'close');
  const handle = {
    url: once(host.stdout, 'data').then(([line]) => String(line).trim()),
    async signal(signal, { group = true } = {}) {
      running.delete(handle);
      process.kill(group ? -host.pid : host.pid, signal);
      return (await closed)[0];
    },
  };
  running.add(handle);
  return handle;
}

async function query(url, sql) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

async function afterRestart(sql) {
  const database = await startEmbeddedPostgres({ dataDir });
  return query(database.connectionString, sql).finally(database.stop);
}

beforeAll(() =>
  build({
    entryPoints: { host: here('host.ts'), 'database-process': here('../child/main.ts') },
    outdir: bundle,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
  }).then(() => writeFileSync(join(bundle, 'package.json'), '{"type":"module"}')),
);
afterEach(() => Promise.all([...running].map((host) => host.signal('SIGKILL'))));
afterAll(() => [scratch, bundle].forEach((folder) => rmSync(folder, { recursive: true, force: true })));

test('a kill during the first start leaves a folder that opens', async () => {
  const host = launch();
  await eventually(() => expect(readdirSync(join(dataDir, 'postgres.new'))).not.toEqual([]), {
    timeout: 90_000,
  });
  await host.signal('SIGKILL');

  expect(existsSync(join(dataDir, 'postgres'))).toBe(false);
  expect(await afterRestart('select 1 as n')).toEqual([{ n: 1 }]);
});

test('every commit is synced, and a hard kill loses none and leaves no lock', async () => {
  const host = launch({
    NODE_OPTIONS: `--import=${new URL('count-syncs.mjs', import.meta.url)}`,
    SYNC_TALLY: tally,
  });
  const url = await host.url;
  await query(url, 'create table moves (n int)');
  for (let n = 0; n < 20; n++) {
    const before = statSync(tally).size;
    await query(url, `insert into moves values (${n})`);
    expect(statSync(tally).size).toBeGreaterThan(before);
  }
  await host.signal('SIGKILL');

  expect(await afterRestart('select count(*)::int from moves')).toEqual([{ count: 20 }]);
  expect(existsSync(new URL(url).searchParams.get('host'))).toBe(false);
});

test('of several that start at once one gets the folder, and tools can find it', async () => {
  expect(await findEmbeddedPostgres({ dataDir })).toBeUndefined();
  const results = await Promise.allSettled([1, 2, 3].map(() => startEmbeddedPostgres({ dataDir })));
  const winners = results.flatMap((result) => result.value ?? []);
  try {
    expect(results.flatMap((result) => result.reason ?? [])).toEqual([
      new DataFolderInUse(dataDir),
      new DataFolderInUse(dataDir),
    ]);
    expect(await findEmbeddedPostgres({ dataDir })).toBe(winners[0].connectionString);
    expect(statSync(new URL(winners[0].connectionString).searchParams.get('host')).mode & 0o777).toBe(0o700);
  } finally {
    await Promise.all(winners.map((winner) => winner.stop()));
  }
  expect(await findEmbeddedPostgres({ dataDir })).toBeUndefined();
});

test('it ends when its parent is killed, also with a long temporary folder', async () => {
  const host = launch({ TMPDIR: dataDir });
  expect(await query(await host.url, 'select 1 as n')).toEqual([{ n: 1 }]);
  await host.signal('SIGKILL', { group: false });
  await eventually(async () => expect(await findEmbeddedPostgres({ dataDir })).toBeUndefined());
});

test('after Ctrl-C it serves until its parent has shut down', async () => {
  const host = launch();
  await host.url;
  expect(await host.signal('SIGINT')).toBe(0);
  expect(await afterRestart('table goodbye')).toEqual([{ n: 1 }]);
});

test('a damaged or impossible folder gets one line, and is left as it is', async () => {
  const damaged = join(scratch, 'damaged');
  mkdirSync(join(damaged, 'postgres', 'base'), { recursive: true });
  await expect(startEmbeddedPostgres({ dataDir: damaged })).rejects.toThrow(/^[^\n]+is damaged[^\n]+$/);
  expect(readdirSync(join(damaged, 'postgres'))).toEqual(['base']);

  writeFileSync(join(scratch, 'file'), '');
  await expect(startEmbeddedPostgres({ dataDir: join(scratch, 'file', 'data') })).rejects.toThrow('ENOTDIR');
});

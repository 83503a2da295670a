// `npm run dev`: Next's development server on PORT, which passes /api on to a server that restarts when its source changes.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { buildIfNeeded } from './build.mjs';
import { inRoot, root, toolEnvironment } from './workspace.mjs';

const QUIET_FOR_MS = 200;
const port = Number(process.env.PORT || 3000);
const host = process.env.HOST || '127.0.0.1';
const apiPort = String(port + 1);

/** @param {string[]} args @param {Record<string, string>} env */
const node = (args, env) =>
  spawn(process.execPath, args, { cwd: root, env: { ...toolEnvironment, ...env }, stdio: 'inherit' });

const startServer = () =>
  node(['--enable-source-maps', 'dist/server/main.js', 'serve'], {
    HOST: '127.0.0.1',
    PORT: apiPort,
    PUBLIC_URL: process.env.PUBLIC_URL || `http://localhost:${port}`,
  });

/** @param {import('node:child_process').ChildProcess} child */
async function stop(child) {
  if (child.kill()) await once(child, 'exit');
}

buildIfNeeded('server');
let server = startServer();
const pages = node(['node_modules/next/dist/bin/next', 'dev', 'dashboard', '-H', host, '-p', String(port)], {
  DEV_API_URL: `http://127.0.0.1:${apiPort}`,
});

async function restart() {
  await stop(server);
  const { status } = spawnSync(process.execPath, ['infra/build/server.mjs'], { cwd: root, stdio: 'inherit' });
  if (status === 0) server = startServer();
  else console.error('The server starts again when that is mended.');
}

let restarting = Promise.resolve();
/** @type {NodeJS.Timeout | undefined} */
let timer;
for (const folder of ['services', 'libs']) {
  watch(inRoot(folder), { recursive: true }, (_change, file) => {
    if (!file?.endsWith('.ts') || file.endsWith('.test.ts')) return;
    clearTimeout(timer);
    timer = setTimeout(() => (restarting = restarting.then(restart)), QUIET_FOR_MS);
  });
}

/** @param {number} exitCode */
async function quit(exitCode) {
  clearTimeout(timer);
  await restarting;
  await Promise.all([stop(server), stop(pages)]);
  process.exit(exitCode);
}
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void quit(0));
pages.once('exit', (code) => void quit(code ?? 0));

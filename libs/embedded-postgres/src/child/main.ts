import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomUUID } from 'node:crypto';
import { setFlagsFromString } from 'node:v8';
import { socketAt } from '../address';
import type { ChildReport, ChildSettings } from '../messages';
import { Backend } from './backend';
import { openDatabase } from './database';
import { lockFolder } from './folder-lock';
import { keepHouse } from './housekeeping';
import { Multiplexer } from './multiplexer';

/** A socket's whole path must fit in about 100 bytes. */
const MAX_TMPDIR_BYTES = 60;
const HOUSEKEEPING_MS = 60_000;

/** A folder that only this user can enter, since the socket in it asks for no password. */
function privateHost(): string {
  if (process.platform === 'win32') return `//./pipe/tradecraft-${randomUUID()}`;
  const parent = Buffer.byteLength(tmpdir()) <= MAX_TMPDIR_BYTES ? tmpdir() : '/tmp';
  const folder = mkdtempSync(join(parent, 'tradecraft-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const report = (message: ChildReport) => new Promise((sent) => process.send?.(message, sent));

async function serve({ dataDir, idleTransactionMs }: ChildSettings, parentGone: Promise<unknown>) {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  process.chdir(dataDir);

  // The socket is part of the lock, so it listens from the start. Early callers wait for the database.
  const host = privateHost();
  const early: Socket[] = [];
  let accept = (socket: Socket) => void early.push(socket);
  const server = createServer((socket) => accept(socket.on('error', () => socket.destroy())));
  await once(server.listen(socketAt(host)), 'listening');
  if (!(await lockFolder(host))) return report({ type: 'in-use' });

  const database = await openDatabase(dataDir);
  const backend = new Backend(database);
  const multiplexer = new Multiplexer(backend, idleTransactionMs);
  accept = (socket) => void multiplexer.accept(socket);
  for (const socket of early.splice(0)) if (!socket.destroyed) accept(socket);
  const housekeeping = setInterval(() => multiplexer.whenFree(() => keepHouse(backend)), HOUSEKEEPING_MS);
  await report({ type: 'ready', host });

  await parentGone;
  clearInterval(housekeeping);
  accept = (socket) => void socket.destroy();
  multiplexer.close();
  await database.close();
}

// V8 would spend more on checking and optimising Postgres's start-up code than on running it. Hot code is still optimised.
setFlagsFromString('--wasm-lazy-validation --wasm-tiering-budget=50000000');

// Ctrl-C and service managers signal the whole group, and the parent needs its database to shut down gracefully.
// This process ends when the channel to the parent closes, which also happens when the parent is killed.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
const parentGone = process.connected ? once(process, 'disconnect') : Promise.resolve();

serve(JSON.parse(process.argv[2] ?? '') as ChildSettings, parentGone).then(
  () => process.exit(0),
  async (error: unknown) => {
    await report({ type: 'failed', reason: error instanceof Error ? error.message : JSON.stringify(error) });
    process.exit(1);
  },
);

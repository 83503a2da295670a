import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import fs from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { fillWithEmptyDatabase } from './empty-database';

// `-F` turns fsync off, and Emscripten's fdatasync does nothing.
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...['-c', 'wal_sync_method=fsync', '-c', 'max_wal_size=128MB'],
];

/** The major version of Postgres in this PGlite. It opens no other's files. */
const VERSION = '19';

const CAN_SYNC_FOLDERS = process.platform !== 'win32';

interface EmscriptenNodeFs {
  stream_ops: { fsync?: (stream: { nfd: number }) => number };
}

function syncFolder(path: string): void {
  if (!CAN_SYNC_FOLDERS) return;
  const descriptor = fs.openSync(path, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** PGlite's own file system has no fsync, so a power cut would lose acknowledged commits. */
class DurableFs extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>) {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      const nodeFs = module.NODEFS as unknown as EmscriptenNodeFs;
      nodeFs.stream_ops.fsync = ({ nfd }) => {
        try {
          if (CAN_SYNC_FOLDERS || fs.fstatSync(nfd).isFile()) fs.fsyncSync(nfd);
          return 0;
        } catch (error) {
          // PGlite swallows what is thrown here. After a failed fsync only recovery from the log is safe.
          console.error(`The database stopped because the disk refused a write: ${String(error)}`);
          process.exit(1);
        }
      };
    });
    return { emscriptenOpts };
  }
}

async function syncTree(path: string): Promise<void> {
  const entries = fs.readdirSync(path, { withFileTypes: true });
  for (const folder of entries.filter((entry) => entry.isDirectory()))
    await syncTree(join(path, folder.name));
  const files = entries.filter((entry) => entry.isFile());
  const syncFiles = async () => {
    for (let entry = files.pop(); entry; entry = files.pop()) {
      const file = await open(join(path, entry.name), 'r+');
      await file.sync().finally(() => file.close());
    }
  };
  await Promise.all(Array.from({ length: 8 }, syncFiles));
  syncFolder(path);
}

/** A half-initialised folder never opens again, so it gets its real name only when it is whole and on disk. */
async function initialise(dataDir: string, folder: string): Promise<void> {
  const staging = `${folder}.new`;
  fs.rmSync(staging, { recursive: true, force: true });
  fs.mkdirSync(staging, { mode: 0o700 });
  await fillWithEmptyDatabase(staging);
  await syncTree(staging);
  fs.renameSync(staging, folder);
  syncFolder(dataDir);
}

function checkVersion(folder: string): void {
  const version = fs.readFileSync(join(folder, 'PG_VERSION'), 'utf8').trim();
  if (version === VERSION) return;
  throw new Error(
    `it is of Postgres ${version}, and this Tradecraft has ${VERSION}. Take a backup with the Tradecraft that made it, and restore that into a new DATA_DIR.`,
  );
}

export async function openDatabase(dataDir: string): Promise<PGlite> {
  const folder = join(dataDir, 'postgres');
  if (!fs.existsSync(folder)) {
    if (fs.existsSync(join(dataDir, 'PG_VERSION')))
      throw new Error(
        "it is a Postgres server's own folder. Set DATABASE_URL to that server, or another DATA_DIR.",
      );
    await initialise(dataDir, folder);
  }
  // PGlite would initialise a new database over whatever is left.
  if (!fs.existsSync(join(folder, 'PG_VERSION'))) {
    throw new Error(`${folder} is damaged (it has no PG_VERSION). Move it away and restore a backup.`);
  }
  checkVersion(folder);

  let isOpen = false;
  let complaint: string | undefined;
  const onStderr = (line: string) => {
    const fatal = /(?:FATAL|PANIC):\s*(.+)/.exec(line)?.[1];
    if (fatal && isOpen) console.error(`The embedded database failed: ${fatal}`);
    complaint ??= fatal;
    return false;
  };
  try {
    const database = await PGlite.create({ fs: new DurableFs(folder), startParams: START_PARAMS, onStderr });
    isOpen = true;
    return database;
  } catch (error) {
    throw complaint ? new Error(complaint, { cause: error }) : error;
  }
}

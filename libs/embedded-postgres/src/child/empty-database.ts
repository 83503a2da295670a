import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import fs from 'node:fs';
import { join } from 'node:path';

/** The build makes it. There is none when this lib runs from source. */
const PREPARED = new URL('../data/empty-database.zip', import.meta.url);
const PAGE_BYTES = 8192;

/** Linux caches a file in pieces as large as the writes that made it, and counts a whole piece, up to 2 MB, as written by each commit. */
function writeByPage(path: string, bytes: Uint8Array): void {
  const descriptor = fs.openSync(path, 'w', 0o600);
  try {
    for (let at = 0; at < bytes.length; at += PAGE_BYTES)
      fs.writeFileSync(descriptor, bytes.subarray(at, at + PAGE_BYTES));
  } finally {
    fs.closeSync(descriptor);
  }
}

async function unpackInto(folder: string): Promise<void> {
  const { unzipSync } = await import('fflate');
  for (const [name, bytes] of Object.entries(unzipSync(fs.readFileSync(PREPARED)))) {
    if (name.endsWith('/')) fs.mkdirSync(join(folder, name), { mode: 0o700 });
    else writeByPage(join(folder, name), bytes);
  }
}

async function runInitdb(folder: string): Promise<void> {
  await (await PGlite.create({ fs: new NodeFS(folder) })).close();
  const log = join(folder, 'pg_wal');
  for (const entry of fs.readdirSync(log, { withFileTypes: true }).filter((found) => found.isFile()))
    writeByPage(join(log, entry.name), fs.readFileSync(join(log, entry.name)));
}

export const fillWithEmptyDatabase = (folder: string): Promise<void> =>
  fs.existsSync(PREPARED) ? unpackInto(folder) : runInitdb(folder);

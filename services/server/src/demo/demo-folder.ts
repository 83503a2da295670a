import { findEmbeddedPostgres } from '@tradecraft/embedded-postgres';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, StartupError } from '../platform/startup-error';

const MARKER = 'tradecraft-demo.txt';

function entriesOf(folder: string): string[] {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return readdirSync(folder);
  } catch (error) {
    throw new StartupError(`The demo can't use ${folder}: ${causeOf(error)}`);
  }
}

/** Each demo starts afresh. Only a folder that an earlier demo has marked is ever emptied. */
export async function clearDemoFolder(folder: string): Promise<void> {
  const entries = entriesOf(folder);
  if (entries.length > 0 && !entries.includes(MARKER))
    throw new StartupError(`${folder} holds files that are not a demo's. Name an empty one with --folder.`);
  if (await findEmbeddedPostgres({ dataDir: folder }))
    throw new StartupError(`A demo is already running in ${folder}. Stop it, or name another with --folder.`);

  writeFileSync(join(folder, MARKER), "Tradecraft's demo empties this folder each time that it starts.\n");
  for (const entry of entries.filter((name) => name !== MARKER))
    rmSync(join(folder, entry), { recursive: true, force: true });
}

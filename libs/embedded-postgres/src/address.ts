import { readFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';

export const LOCK_FOLDER = 'postgres.lock';
/** Holds the host of the process that last won the data folder. */
export const HOLDER_FILE = `${LOCK_FOLDER}/holder`;

/** Postgres clients take a folder as the host, and look for this name in it. */
export const socketAt = (host: string) => `${host}/.s.PGSQL.5432`;

export const connectionStringFor = (host: string) =>
  `postgresql://postgres@localhost/postgres?host=${encodeURIComponent(host)}&sslmode=disable`;

/** The kernel accepts for a busy process and refuses for a dead one, so this holds across hard kills and reused pids. */
export function answers(socketPath: string): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = connect(socketPath, () => {
      probe.destroy();
      resolve(true);
    });
    probe.on('error', ({ code }: NodeJS.ErrnoException) => resolve(code === 'EAGAIN'));
  });
}

/** The connection string of the database that a running server holds in this folder, if there is one. */
export async function findEmbeddedPostgres({ dataDir }: { dataDir: string }): Promise<string | undefined> {
  const host = await readFile(join(dataDir, HOLDER_FILE), 'utf8').catch(() => undefined);
  return host && (await answers(socketAt(host))) ? connectionStringFor(host) : undefined;
}

import { execFile } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './free-port';
import { findProgram, runService, type LocalService } from './local-service';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const NOBODY = { uid: 65534, gid: 65534 };

export const postgresSettings = ({ fsync }: { fsync: boolean }) =>
  [`fsync=${fsync ? 'on' : 'off'}`, 'max_connections=300'].flatMap((setting) => ['-c', setting]);

/** The folder with the newest Postgres server's programs. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const folders = versions.sort((a, b) => Number(b) - Number(a)).map((n) => join(DEBIAN_VERSIONS, n, 'bin'));
  const initdb = findProgram('initdb', folders);
  return initdb && dirname(realpathSync(initdb));
}

/** `settings` such as `ssl=on` override the defaults. */
export async function startLocalPostgres({
  fsync = false,
  settings = [] as string[],
} = {}): Promise<LocalService> {
  const programs = findPostgres();
  if (!programs)
    throw new Error(`Postgres is not installed: no initdb in ${DEBIAN_VERSIONS} or on the PATH.`);

  const folder = mkdtempSync(join(tmpdir(), 'tradecraft-postgres-'));
  // Postgres refuses to run as root. Its messages must be in English to be recognised.
  const owner = process.getuid?.() === 0 ? NOBODY : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const spawnOptions = { ...owner, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };

  const setUp = ['--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync'];
  await promisify(execFile)(join(programs, 'initdb'), ['-D', folder, ...setUp], spawnOptions);

  const port = await freePort();
  return runService({
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    folder,
    program: join(programs, 'postgres'),
    args: [
      '-D',
      folder,
      '-h',
      '127.0.0.1',
      '-p',
      `${port}`,
      '-k',
      '',
      ...postgresSettings({ fsync }),
      ...settings.flatMap((setting) => ['-c', setting]),
    ],
    spawnOptions,
    readyLine: /ready to accept connections/,
    // Unlike SIGKILL this also ends the backends. Nothing is flushed, and the next start recovers from the log.
    crashSignal: 'SIGQUIT',
  });
}

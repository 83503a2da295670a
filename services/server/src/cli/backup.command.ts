import type { Command } from 'commander';
import { accessSync, constants, createReadStream, existsSync, statSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Config } from '../platform/config';
import { StartupError } from '../platform/startup-error';
import { progressReporter } from './progress';

function checkTarget(file: string, force: boolean): void {
  if (file === '-') {
    if (process.stdout.isTTY) throw new StartupError('A backup is binary. Send it to a file or a pipe.');
    return;
  }
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing && !existing.isFile())
    throw new StartupError(`${file} is not a file. Name the file to write.`);
  if (existing && !force) throw new StartupError(`${file} exists. Add --force to replace it.`);
  try {
    accessSync(dirname(file), constants.W_OK);
  } catch {
    throw new StartupError(`Cannot write ${file}: its folder is missing or read-only.`);
  }
}

async function backup(
  given: string | undefined,
  { json, force = false }: { json?: boolean; force?: boolean },
) {
  const config = new Config('all');
  const { backupFileName } = await import('../operations/backup/format');
  const target = given ?? backupFileName();
  checkTarget(target, force);
  if (!config.env.DATABASE_URL && !existsSync(config.env.DATA_DIR))
    throw new StartupError(
      `There is no data in ${resolve(config.env.DATA_DIR)}. Set DATA_DIR or DATABASE_URL.`,
    );

  const { MIGRATIONS } = await import('../application');
  const { openStorage } = await import('../platform/storage');
  const { withBackup } = await import('../operations/backup/write-backup');
  const report = progressReporter();
  // It doesn't migrate, so a newer program can back data up before an upgrade.
  const storage = await openStorage(config, { besideServer: true });
  const folder = target === '-' ? tmpdir() : dirname(target);
  await withBackup(
    storage.db,
    {
      migrations: MIGRATIONS,
      folder,
      onProgress: ({ table, rows }) => report(`${rows} rows copied, now from ${table}`),
    },
    async ({ file, rows, warnings }) => {
      report(`${rows} rows copied`, true);
      for (const warning of warnings) console.error(warning);
      if (target === '-') return pipeline(createReadStream(file), process.stdout);
      await rename(file, target);
      const saved = { file: resolve(target), rows, bytes: statSync(target).size, warnings };
      console.log(
        json ? JSON.stringify(saved) : `Saved ${saved.file}. It holds sessions and keys: keep it private.`,
      );
    },
  ).finally(() => storage.close());
}

export function addBackupCommand(program: Command): void {
  program
    .command('backup')
    .description('save a consistent copy of everything; the server can go on running')
    .argument('[file]', 'where to write it, or - for standard output (default: a name with the time)')
    .option('--force', 'replace the file if it exists')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExamples:\n  tradecraft backup\n  tradecraft backup - > league.backup')
    .action(backup);
}

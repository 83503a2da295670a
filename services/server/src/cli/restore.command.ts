import type { Command } from 'commander';
import { createReadStream, statSync } from 'node:fs';
import { Config } from '../platform/config';
import { causeOf, StartupError } from '../platform/startup-error';
import { unreadable } from './input-file';
import { progressReporter } from './progress';

async function restore(file: string, { json }: { json?: boolean }): Promise<void> {
  const config = new Config('all');
  const [{ MIGRATIONS }, { openBackup }, { restoreBackup }, { openStorage }] = await Promise.all([
    import('../application'),
    import('../operations/backup/read-backup'),
    import('../operations/backup/restore-backup'),
    import('../platform/storage'),
  ]);
  const source = file === '-' ? undefined : createReadStream(file);
  const backup = await openBackup(source ?? process.stdin, MIGRATIONS).catch((error: unknown) => {
    throw error instanceof StartupError ? error : unreadable(file, error);
  });
  const size = source ? statSync(file).size : 0;
  const share = () => (source && size ? `${Math.floor((100 * source.bytesRead) / size)}%: ` : '');

  const report = progressReporter();
  const storage = await openStorage(config, { besideServer: true });
  const warnings: string[] = [];
  try {
    const rows = await restoreBackup(storage.db, backup, MIGRATIONS, {
      onProgress: (copied) => report(`${share()}${copied.rows} rows loaded, now into ${copied.table}`),
      onWarning: (warning) => warnings.push(warning),
    });
    report(`${rows} rows loaded`, true);
    for (const warning of warnings) console.error(warning);
    const { createdAt, version } = backup.header;
    const summary = `Restored the backup of ${createdAt}. Start the server with the same settings.`;
    console.log(json ? JSON.stringify({ rows, createdAt, version, warnings }) : summary);
  } catch (error) {
    const cause =
      error instanceof StartupError ? error.message : `The backup did not load: ${causeOf(error)}.`;
    throw new StartupError(`${cause} Nothing was restored.`);
  } finally {
    await storage.close();
  }
}

export function addRestoreCommand(program: Command): void {
  program
    .command('restore')
    .description('load a backup into an empty database, embedded or real')
    .argument('<file>', 'the backup, or - for standard input')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      `
Examples:
  DATA_DIR=restored tradecraft restore league.backup
  DATABASE_URL=postgres://… tradecraft restore league.backup`,
    )
    .action(restore);
}

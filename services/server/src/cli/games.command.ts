import type { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { ImportReport } from '@tradecraft/contracts';
import { InvalidArgumentError, type Command } from 'commander';
import { once } from 'node:events';
import { Config } from '../platform/config';
import { StartupError } from '../platform/startup-error';
import type { Viewer } from '../platform/viewer';
import { encodingOption, readInputFile } from './input-file';
import { progressReporter } from './progress';

/** Whoever can run this has the database, so nothing is private or delayed for them. */
const OPERATOR: Viewer = {
  id: '00000000-0000-0000-0000-000000000000',
  name: 'Command line',
  isGuest: false,
  email: null,
  grants: [{ role: 'admin', league: null }],
  token: '',
};

async function withData<T>(
  use: (buses: { commands: CommandBus; queries: QueryBus }) => Promise<T>,
): Promise<T> {
  const config = new Config('all');
  const { withApplication } = await import('./with-application');
  const { Refusal } = await import('../platform/refusal');
  const cqrs = await import('@nestjs/cqrs');
  return withApplication(config, (app) =>
    use({ commands: app.get(cqrs.CommandBus), queries: app.get(cqrs.QueryBus) }),
  ).catch((error: unknown) => {
    throw error instanceof Refusal ? new StartupError(error.message) : error;
  });
}

function forPerson({ encoding, ignored, imported, duplicates, rejected, problems }: ImportReport): string {
  const unlisted = rejected - problems.length;
  return [
    ...problems.map(({ line, move, message }) => `line ${line}${move ? `, move ${move}` : ''}: ${message}`),
    ...(unlisted > 0 ? [`…and ${unlisted} more.`] : []),
    ...(encoding.startsWith('utf') ? [] : [`Read as ${encoding}.`]),
    ...(ignored.length > 0 ? [`Left out these fields: ${ignored.join(', ')}.`] : []),
    `Imported ${imported} ${imported === 1 ? 'game' : 'games'}. Already here: ${duplicates}. Rejected: ${rejected}.`,
  ].join('\n');
}

async function importFile(
  path: string,
  { json, encoding }: { json?: boolean; encoding?: string },
): Promise<void> {
  const { RECORD_LIMITS } = await import('@tradecraft/contracts');
  const file = await readInputFile(path, RECORD_LIMITS.file.bytes);
  const show = progressReporter();

  const report = await withData(async ({ commands }) => {
    const { ImportRecords } = await import('../archive/archive.messages');
    return commands.execute(
      new ImportRecords(file, {
        importer: null,
        encoding,
        maxRecords: RECORD_LIMITS.file.records,
        onProgress: ({ done, total }) => show(`${done} of ${total} records`, done === total),
      }),
    );
  });
  console.log(json ? JSON.stringify(report) : forPerson(report));
  if (report.rejected > 0) process.exitCode = 1;
}

async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

interface ExportOptions {
  tournament?: string;
  all?: boolean;
}

async function exportGames(
  ids: string[],
  { tournament, all }: ExportOptions,
  command: Command,
): Promise<void> {
  if ([ids.length > 0, tournament, all].filter(Boolean).length !== 1) {
    command.error('error: name some games, or give either --tournament or --all');
  }
  await withData(async ({ queries }) => {
    const { GetRecord } = await import('../games/games.messages');
    for (const id of ids)
      await print(`${JSON.stringify({ id, ...(await queries.execute(new GetRecord(id, OPERATOR))) })}\n`);
    if (ids.length > 0) return;

    const { ExportRecords } = await import('../archive/archive.messages');
    const show = progressReporter();
    let count = 0;
    for await (const line of await queries.execute(new ExportRecords(OPERATOR, { tournament }))) {
      await print(line);
      show(`${++count} records`);
    }
    if (count === 0 && tournament) throw new StartupError('No finished game belongs to that tournament.');
    show(`Exported ${count} ${count === 1 ? 'game' : 'games'}.`, true);
  });
}

/** Takes an id, or a link that holds one. */
function idIn(text: string): string {
  const id = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i.exec(text)?.[0];
  if (!id) throw new InvalidArgumentError('Give its id, or the address of its page.');
  return id.toLowerCase();
}

export function addGamesCommand(program: Command): void {
  const games = program.command('games').description('import, export and analyse game records');
  games
    .command('import')
    .description('load records, beside a running server or without one; exits 1 if any is rejected')
    .argument('<file>', 'a record a line, or - for standard input')
    .option('--json', 'print the report as JSON')
    .addOption(encodingOption())
    .addHelpText('after', '\nExample:\n  tradecraft games import season.jsonl')
    .action(importFile);
  games
    .command('export')
    .description('print finished games, a record a line')
    .argument('[games...]', 'ids or links', (text, earlier: string[] = []) => [...earlier, idIn(text)])
    .option('--tournament <id>', 'every finished game of this tournament', idIn)
    .option('--all', 'every finished game')
    .option('--json', 'changes nothing: records are JSON')
    .addHelpText(
      'after',
      '\nA record names its cards, and holds no pictures.\n\nExample:\n  tradecraft games export --all > games.jsonl',
    )
    .action(exportGames);
  games
    .command('analyse')
    .description('give the chance to win at each move of each record; exits 1 if any is rejected')
    .argument('<file>', 'records as for import, or - for standard input')
    .option('--json', 'print {chances} for each record')
    .addOption(encodingOption())
    .addHelpText('after', '\nExample:\n  tradecraft games analyse season.jsonl')
    .action(async (path: string, options: { json?: boolean; encoding?: string }) =>
      (await import('./analyse-games')).analyseGames(path, options),
    );
}

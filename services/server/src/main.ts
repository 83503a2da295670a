#!/usr/bin/env node
// First, since the bundle's chunks may run in another order than their imports are written in.
import 'reflect-metadata';
import { Command } from 'commander';
import { addBackupCommand } from './cli/backup.command';
import { addCluesCommand } from './cli/clues.command';
import { addPackCommand } from './cli/pack.command';
import { addDemoCommand } from './cli/demo.command';
import { addGamesCommand } from './cli/games.command';
import { addRebuildCommand } from './cli/rebuild.command';
import { addRosterCommand } from './cli/roster.command';
import { addRestoreCommand } from './cli/restore.command';
import { addServeCommand } from './cli/serve.command';
import { addTournamentCommand } from './cli/tournament.command';
import { causeOf, StartupError } from './platform/startup-error';
import { VERSION } from './platform/version';

const USAGE_ERROR = 2;

const program = new Command('tradecraft')
  .description('A server for organised Codenames: leagues, replays and rulings.')
  .version(VERSION)
  .showHelpAfterError('Add --help to see how to call it.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : USAGE_ERROR));

// Each command imports its heavy parts only when it runs.
addServeCommand(program);
addDemoCommand(program);
addBackupCommand(program);
addRestoreCommand(program);
addRebuildCommand(program);
addGamesCommand(program);
addCluesCommand(program);
addRosterCommand(program);
addTournamentCommand(program);
addPackCommand(program);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

/** A stack helps with a bug, and with nothing else. */
async function explain(error: unknown): Promise<unknown> {
  if (error instanceof StartupError) return error.message;
  const [{ isTransient }, { DatabaseError }] = await Promise.all([
    import('@tradecraft/event-store'),
    import('pg'),
  ]);
  if (isTransient(error) || error instanceof DatabaseError) return `The database failed: ${causeOf(error)}.`;
  return error instanceof Error && 'syscall' in error ? `${error.message}.` : error;
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(await explain(error));
  process.exit(1);
}

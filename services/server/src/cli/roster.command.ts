import type { Roster } from '@tradecraft/roster';
import type { Command } from 'commander';
import { readInputFile } from './input-file';

/** Well past the roster's own limit, so that a file over that gets its usual answer. */
const READ_AT_MOST = 64 * 1024 * 1024;

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

function forPerson({ teams, problems }: Roster): string {
  const lines = teams.flatMap(({ name, players }) => [
    name,
    ...players.map(
      ({ name, email, role }) =>
        `  ${name}${email ? ` <${email}>` : ''}${role === 'player' ? '' : `, ${role}`}`,
    ),
  ]);
  const players = teams.flatMap((team) => team.players).length;
  return [
    ...lines,
    ...problems.map(({ row, message }) => (row > 0 ? `Row ${row}: ${message}` : message)),
    `${counted(teams.length, 'team')}, ${counted(players, 'player')}, ${counted(problems.length, 'problem')}.`,
  ].join('\n');
}

async function check(file: string, { json }: { json?: boolean }): Promise<void> {
  const { readRoster } = await import('@tradecraft/roster');
  const roster = await readRoster(await readInputFile(file, READ_AT_MOST));
  const teams = roster.teams.map(({ name, players }) => ({
    name,
    players: players.map(({ name, email, role }) => ({ name, email, role })),
  }));
  console.log(json ? JSON.stringify({ teams, problems: roster.problems }) : forPerson(roster));
  if (roster.problems.length > 0) process.exitCode = 1;
}

export function addRosterCommand(program: Command): void {
  program
    .command('roster')
    .description('work with lists of teams and players')
    .command('check')
    .description('read a roster as an import would; exits 1 if it has problems')
    .argument('<file>', 'CSV, TSV or xlsx, with a row for each player or each team; - for standard input')
    .option('--json', 'print the teams and problems as JSON')
    .action(check);
}

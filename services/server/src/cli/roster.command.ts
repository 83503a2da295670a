import type { FileAccount, RosterPreview } from '@tradecraft/contracts';
import type { RosterTeam } from '@tradecraft/roster';
import type { Command } from 'commander';
import { StartupError } from '../platform/startup-error';
import { accountForPerson, encodingOption, readInputFile, sheetOption } from './input-file';

/** Well past the roster's own limit, so that a file over that gets its usual answer. */
const READ_AT_MOST = 64 * 1024 * 1024;

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

type Checked = FileAccount & Pick<RosterPreview, 'problems' | 'notes' | 'columns'> & { teams: RosterTeam[] };

function forPerson({ teams, problems, notes, columns, ...account }: Checked): string {
  const lines = teams.flatMap(({ name, players }) => [
    name,
    ...players.map(
      ({ name, email, role }) =>
        `  ${name}${email ? ` <${email}>` : ''}${role === 'player' ? '' : `, ${role}`}`,
    ),
  ]);
  const players = teams.flatMap((team) => team.players).length;
  return [
    ...accountForPerson(account),
    ...(columns.length > 0
      ? [`Columns: ${columns.map(({ heading, use }) => `${heading || '(no heading)'} = ${use}`).join(', ')}`]
      : []),
    ...lines,
    ...[...notes, ...problems].map(({ row, message }) => (row > 0 ? `Row ${row}: ${message}` : message)),
    `${counted(teams.length, 'team')}, ${counted(players, 'player')}, ${counted(problems.length, 'problem')}.`,
  ].join('\n');
}

async function check(file: string, { json, ...given }: { json?: boolean }): Promise<void> {
  const { COLUMN_USES, RosterQuery } = await import('@tradecraft/contracts');
  const { readRosterFile, withText } = await import('../leagues/teams/roster-file');
  const { data: chosen } = RosterQuery.safeParse(given);
  if (!chosen)
    throw new StartupError(
      `--heading-row takes a row's number, and --columns a list of these: ${COLUMN_USES.join(', ')}.`,
    );
  const options = { ...chosen, standsAlone: true };
  const roster = withText(await readRosterFile({ file: await readInputFile(file, READ_AT_MOST), options }));
  const teams = roster.teams.map(({ name, players }) => ({
    name,
    players: players.map(({ name, email, role }) => ({ name, email, role })),
  }));
  console.log(json ? JSON.stringify({ ...roster, teams }) : forPerson(roster));
  if (roster.problems.length > 0) process.exitCode = 1;
}

export function addRosterCommand(program: Command): void {
  program
    .command('roster')
    .description('work with lists of teams and players')
    .command('check')
    .description('read a roster as an import would; exits 1 if it has problems')
    .argument('<file>', 'CSV, TSV or xlsx, with a row for each player or each team; - for standard input')
    .option('--json', 'print {teams, problems, ignored, columns, encoding}')
    .addOption(encodingOption())
    .addOption(sheetOption())
    .option(
      '--columns <uses>',
      'what each column holds, such as ignored,team,captain,players; a blank keeps the guess',
    )
    .option('--heading-row <number>', 'the row with the headings, or 0 if there is none')
    .action(check);
}

import { LEAGUE_LIMITS, message, type Message } from '@tradecraft/contracts';
import { accountOf, notATable, readTable, type TableRow, textOfRow } from '@tradecraft/tabular';
import { foldWord } from '@tradecraft/words';
import { readEntries, type Sheet } from './entries';
import { areHeadings } from './heading';
import { readLayout, useOf } from './layout';
import { withoutRepeats } from './repeats';
import type { Findings, Roster, RosterOptions, RosterTeam } from './roster';
import { gatherTeams, squadSizeProblem } from './squads';

const ROWS_ABOVE_HEADINGS = 50;
const SAMPLE_LENGTH = 60;

const findHeadings = (rows: TableRow[]) =>
  rows.slice(0, ROWS_ABOVE_HEADINGS).find(({ cells }) => areHeadings(cells));

/** Headings that we don't know are most likely the first row that is about as wide as any. */
function likelyHeadings(rows: TableRow[]): TableRow | undefined {
  const widths = rows.slice(0, ROWS_ABOVE_HEADINGS).map(({ cells }) => cells.filter(Boolean).length);
  return rows[widths.findIndex((width) => width > Math.max(...widths) / 2)];
}

function sheetOf(
  rows: TableRow[],
  headingRow: number,
  { columns = [] }: RosterOptions,
  found: Findings,
): Sheet {
  const written = rows.find(({ row }) => row === headingRow)?.cells ?? [];
  const asHeadings = written.map(foldWord);
  const areHeadingsAgain = (cells: string[]) =>
    cells.length === written.length && cells.every((cell, column) => foldWord(cell) === asHeadings[column]);
  const body = rows.filter((source) => {
    const { row, cells } = source;
    const reason = row < headingRow ? 'title' : areHeadingsAgain(cells) && 'heading';
    if (reason && row !== headingRow) found.leftOut.push({ row, text: textOfRow(source), reason });
    return !reason;
  });
  const width = body.reduce((widest, { cells }) => Math.max(widest, cells.length), written.length);
  const headings = Array.from({ length: width }, (_, column) => written[column]?.replaceAll('\n', ' ') ?? '');
  return { headings, body, layout: readLayout(headings, body, columns) };
}

function columnsOf({ headings, body, layout }: Sheet, { leftOut }: Findings): Roster['columns'] {
  return headings.map((heading, column) => {
    const filled = body.filter(({ cells }) => cells[column]);
    const taken = useOf(column, layout);
    if (taken.use === 'ignored' && heading) leftOut.push({ row: 0, text: heading, reason: 'column' });
    else if (taken.use === 'ignored' && !layout.problem)
      for (const { row, cells } of filled)
        leftOut.push({ row, text: cells[column] ?? '', reason: 'unmatched' });
    const sample = [...(filled[0]?.cells[column] ?? '').replaceAll('\n', ', ')]
      .slice(0, SAMPLE_LENGTH)
      .join('');
    return { heading, sample, ...taken };
  });
}

function teamsIn(sheet: Sheet, headingRow: number, isGuessed: boolean, found: Findings): RosterTeam[] {
  const entries = withoutRepeats(readEntries(sheet, isGuessed, found), sheet, found);
  const teams = gatherTeams(entries, found.problems);
  if (teams.length + found.problems.length === 0)
    found.problems.push({ row: headingRow, message: message('file.roster.noTeams') });

  const limit = LEAGUE_LIMITS.teams;
  const tooMany = teams[limit];
  if (!tooMany) return teams;
  found.problems = [
    { row: tooMany.row, message: message('file.roster.tooManyTeams', { count: teams.length, limit }) },
  ];
  return [];
}

/** As `readRoster`, but it leaves the size of teams unjudged, for where they may already have players. */
export async function readTeams(input: Uint8Array | string, options: RosterOptions = {}): Promise<Roster> {
  const table = await readTable(input, {
    ...options,
    limits: { bytes: LEAGUE_LIMITS.rosterBytes, rows: LEAGUE_LIMITS.rosterRows },
    isWanted: (rows) => findHeadings(rows) !== undefined,
  });
  const refused = (reason: Message, row = 0): Roster => ({
    ...{ teams: [], problems: [{ row, message: reason }], notes: [], columns: [], headingRow: 0 },
    ...accountOf(table.source),
  });
  if ('fault' in table) return refused(table.fault.reason, table.fault.row);
  if ('json' in table) return refused(notATable('json').reason);
  if (table.rows.length === 0) return refused(message('file.unreadable.empty'));

  const known = findHeadings(table.rows);
  const headingRow = options.headingRow ?? (known ?? likelyHeadings(table.rows))?.row ?? 0;
  const found: Findings = { problems: [], notes: [], leftOut: [] };
  const sheet = sheetOf(table.rows, headingRow, options, found);
  const columns = columnsOf(sheet, found);
  const isGuessed = !options.columns?.some(Boolean);
  const problem = isGuessed && !known ? message('file.roster.noHeadings') : sheet.layout.problem;
  if (problem) found.problems.push({ row: headingRow, message: problem });
  const teams = problem ? [] : teamsIn(sheet, headingRow, isGuessed, found);
  return { teams, ...found, columns, headingRow, ...accountOf(table.source, found.leftOut) };
}

/** Reads a roster with one row a player or one row a team. It throws for no input: what is wrong is in `problems`. */
export async function readRoster(input: Uint8Array | string, options?: RosterOptions): Promise<Roster> {
  const roster = await readTeams(input, options);
  for (const { name, row, players } of roster.teams) {
    const problem = squadSizeProblem(name, players.length);
    if (problem) roster.problems.push({ row, message: problem });
  }
  roster.problems.sort((one, other) => one.row - other.row);
  return roster;
}

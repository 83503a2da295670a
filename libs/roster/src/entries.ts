import type { RosterProblem, SquadRole } from '@tradecraft/contracts';
import type { TableRow } from '@tradecraft/tabular';
import { foldWord } from '@tradecraft/words';
import { type Header, type PlayerColumns, plain, roleOf } from './header';
import type { RosterPlayer } from './roster';

/** One row of the sheet: a team, and the players that the row gives it. */
export interface Entry {
  row: number;
  team: string;
  players: RosterPlayer[];
  isFilledDown: boolean;
}

const NOTHING = /^(n\/a|none|null|tb[adc]|#n\/a|[-–—?.]+)$/i;
const MARK = /^(y|yes|x|true|1|✓|✔|(n|no|false|0|))$/i;
const NAME_WITH_EMAIL = /^(.+?) ?[<(]([^\s<>()]+@[^\s<>()]+)[>)]$/;
const SUM_OR_NOTE = /^(#|```|\/\/|(grand |sub)?totals?\b|notes?:|source:|exported|generated)/;

const listIn = (cell: string) => cell.split(/ ?[,;] ?| & /).filter(Boolean);

/** A column headed "Captain" holds either names or, beside one player a row, a tick. */
function captainMarkIn({ players }: Header, rows: readonly TableRow[]): PlayerColumns | undefined {
  const isTicks = ({ name: [column = 0], role }: PlayerColumns) =>
    role === 'captain' && rows.every(({ cells }) => MARK.test(cells[column] ?? ''));
  return players.length === 2 ? players.find(isTicks) : undefined;
}

export function readEntries(
  header: Header,
  headings: TableRow,
  rows: readonly TableRow[],
  problems: RosterProblem[],
): Entry[] {
  const mark = captainMarkIn(header, rows);
  const people = header.players.filter((columns) => columns !== mark);
  const sameCells = ({ cells }: TableRow) => foldWord(cells.join('|')) === foldWord(headings.cells.join('|'));
  const body = rows.filter((row) => !sameCells(row));
  // "Players" may head one name a row, such as "Example, Ada". Then a team has several rows.
  const teamCells = body.map(({ cells }) => foldWord(cells[header.team] ?? ''));
  const oneRowATeam = new Set(teamCells).size === teamCells.length;
  const entries: Entry[] = [];

  for (const { row, cells } of body) {
    const cell = (column = -1) => (NOTHING.test(cells[column] ?? '') ? '' : (cells[column] ?? ''));
    const report = (message: string) => problems.push({ row, message });

    if (
      cells.length > headings.cells.length &&
      cells.slice(headings.cells.length - 1).some((one) => one.includes('@') || roleOf(one))
    ) {
      report(
        'This row has more cells than there are headings. Put a name that holds the separator in quotation marks.',
      );
      continue;
    }

    function roleInRow(): SquadRole {
      const tick = MARK.exec(cell(mark?.name[0]));
      if (tick && tick[2] === undefined) return 'captain';
      const role = roleOf(cell(header.role));
      if (!role) report(`"${cell(header.role)}" is not a role. Use captain, player or substitute.`);
      return role ?? 'player';
    }

    const players = people.flatMap((columns) => {
      const text = columns.name
        .map((column) => cell(column))
        .filter(Boolean)
        .join(' ');
      const isList = columns.isList && oneRowATeam;
      const names = isList ? listIn(text) : [text].filter(Boolean);
      const emails = isList ? listIn(cell(columns.email)) : [cell(columns.email)].filter(Boolean);
      if (names.length === 0 && emails.length > 0)
        report(`${emails.join(', ')} has no player's name beside it.`);
      return names.map((written, index): RosterPlayer => {
        const [, name = written, inName] = NAME_WITH_EMAIL.exec(written) ?? [];
        const email = inName ?? (emails.length === names.length ? emails[index] : undefined);
        return { row, name, email, role: columns.role ?? (people.length === 1 ? roleInRow() : 'player') };
      });
    });

    const isRemark =
      SUM_OR_NOTE.test(plain(cells.find(Boolean) ?? '')) &&
      players.every(({ name }) => /^[\d.,]+$/.test(name));
    if (isRemark && (players.length > 0 || cells.length <= 1 || row === body.at(-1)?.row)) continue;
    // A merged cell, or a name written once above its players, leaves the team blank in the rows below.
    const team = cell(header.team) || (people.length === 1 ? entries.at(-1)?.team : undefined);
    if (team && (cell(header.team) || players.length > 0))
      entries.push({ row, team, players, isFilledDown: !cell(header.team) });
    else if (players.length > 0) report(`${players[0]?.name} has no team.`);
  }
  return withoutGuesses(entries, problems);
}

/** Where teams are named on every row, one blank cell is a slip and not a merged cell. */
function withoutGuesses(entries: Entry[], problems: RosterProblem[]): Entry[] {
  const named = entries.filter(({ isFilledDown }) => !isFilledDown).map(({ team }) => foldWord(team));
  if (new Set(named).size === named.length) return entries;
  for (const { row, players, isFilledDown } of entries) {
    if (isFilledDown) problems.push({ row, message: `${players[0]?.name} has no team.` });
  }
  return entries.filter(({ isFilledDown }) => !isFilledDown);
}

import { message, type SquadRole } from '@tradecraft/contracts';
import { type TableRow, textOfRow } from '@tradecraft/tabular';
import { foldWord } from '@tradecraft/words';
import { type Layout, mainColumn, type PlayerColumns } from './layout';
import { isEmail, listIn, meansNobody, partsOfName, TICK } from './names';
import type { Findings, RosterPlayer, RosterTeam } from './roster';
import { plain, roleOf } from './vocabulary';

/** One row of the sheet: a team, and the players that the row gives it. */
export interface Entry extends RosterTeam {
  source: TableRow;
  isFilledDown: boolean;
}

export interface Sheet {
  /** As wide as the widest row. */
  headings: readonly string[];
  body: readonly TableRow[];
  layout: Layout;
}

const SUM_OR_NOTE =
  /^(#|```|\/\/|(grand |sub)?totals?\b|notes?:|source:|exported|generated|(summe|gesamt|insgesamt)\b|(remarques?|hinweis|notas?) ?:)/;

const oneLine = (text = '') => text.replaceAll('\n', ' ');

function roleInRow({ row, cells }: TableRow, layout: Layout, { problems }: Findings): SquadRole {
  const mark = layout.marks.find(({ column }) => TICK.test(cells[column] ?? ''));
  if (mark) return mark.role;
  const text = cells[layout.role ?? -1] ?? '';
  const role = meansNobody(text, true) ? 'player' : roleOf(text);
  if (!role) problems.push({ row, message: message('file.roster.notARole', { text }) });
  return role ?? 'player';
}

function playersIn(source: TableRow, columns: PlayerColumns, sheet: Sheet, found: Findings): RosterPlayer[] {
  const { row, cells } = source;
  const isOptional = sheet.layout.players.length > 1 || columns.isList;
  function read(text: string, optional: boolean): string[] {
    const whole = meansNobody(text, optional) || !columns.isList ? [oneLine(text)] : listIn(text);
    return whole.filter((part) => {
      if (part === '' || !meansNobody(part, optional)) return part !== '';
      found.leftOut.push({ row, text: part, reason: 'nobody' });
      return false;
    });
  }
  const cell = (column = -1) => cells[column] ?? '';

  const nameParts = [columns.name, columns.first, columns.last].map(cell).filter(Boolean);
  const realParts = nameParts.length > 1 ? nameParts.filter((part) => !meansNobody(part, false)) : nameParts;
  const names = read(realParts.join(' ') || cell(columns.handle), isOptional);
  const emails = read(cell(columns.email).replace(/(?<=\w) (?=\S+@)/g, columns.isList ? ',' : ' '), true);
  if (names.length === 0 && emails.length > 0)
    found.problems.push({ row, message: message('file.roster.emailAlone', { emails }) });
  else if (emails.length !== names.length)
    found.leftOut.push(...emails.map((text) => ({ row, text, reason: 'unmatched' as const })));

  return names.map((written, index) => {
    const {
      name,
      email = emails.length === names.length ? emails[index] : undefined,
      role,
    } = partsOfName(written);
    if (isEmail(name))
      found.problems.push({ row, message: message('file.roster.emailAsName', { text: name }) });
    if ((isOptional || columns.mayBeList) && !columns.isList && listIn(name).length > 1) {
      const heading = oneLine(sheet.headings[mainColumn(columns) ?? -1]);
      found.notes.push({ row, message: message('file.roster.oneNameOrTwo', { text: name, heading }) });
    }
    const marked = columns.role ?? (role ? roleOf(role) : undefined);
    return { row, name, email, role: marked ?? roleInRow(source, sheet.layout, found) };
  });
}

/** An address or a role under no heading was pushed there by a name that holds the separator. */
function isShifted({ cells }: TableRow, headings: readonly string[]): boolean {
  const width = headings.findLastIndex(Boolean) + 1;
  return (
    width > 0 &&
    cells.length > width &&
    cells.slice(width - 1).some((cell) => cell.includes('@') || (cell && roleOf(cell)))
  );
}

export function readEntries(sheet: Sheet, isGuessed: boolean, found: Findings): Entry[] {
  const { headings, body, layout } = sheet;
  const entries: Entry[] = [];

  for (const source of body) {
    const { row, cells } = source;
    if (isGuessed && isShifted(source, headings)) {
      found.problems.push({ row, message: message('file.roster.tooManyCells') });
      continue;
    }
    const inRow: Findings = { problems: [], notes: [], leftOut: [] };
    const players = layout.players.flatMap((columns) => playersIn(source, columns, sheet, inRow));
    const written = oneLine(cells[layout.team ?? -1]);
    const team = meansNobody(written, false) ? '' : written;

    const isRemark =
      SUM_OR_NOTE.test(plain(cells.find(Boolean) ?? '')) &&
      players.every(({ name }) => /^[\d.,]+$/.test(name)) &&
      (players.length > 0 || cells.length <= 1 || source === body.at(-1));
    if (isRemark || (!team && players.length + inRow.problems.length === 0)) {
      found.leftOut.push({ row, text: textOfRow(source), reason: 'remark' });
      continue;
    }
    found.problems.push(...inRow.problems);
    found.notes.push(...inRow.notes);
    found.leftOut.push(...inRow.leftOut);

    // A merged cell, or a name written once above its players, leaves the team blank in the rows below.
    const name = team || (layout.players.length === 1 && !written ? entries.at(-1)?.name : undefined);
    if (name) entries.push({ row, name, players, source, isFilledDown: !team });
    else reportTeamless(players, found);
  }
  return withoutGuesses(entries, found);
}

function reportTeamless([first]: RosterPlayer[], { problems }: Findings): void {
  if (first)
    problems.push({ row: first.row, message: message('file.roster.noTeam', { player: first.name }) });
}

/** Where teams are named on every row, one blank cell is a slip and not a merged cell. */
function withoutGuesses(entries: Entry[], found: Findings): Entry[] {
  const named = entries.filter(({ isFilledDown }) => !isFilledDown);
  if (new Set(named.map(({ name }) => foldWord(name))).size === named.length) return entries;
  for (const { players, isFilledDown } of entries) if (isFilledDown) reportTeamless(players, found);
  return named;
}

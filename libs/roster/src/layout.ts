// Decides what each column holds, from its heading, its cells and what the organiser said.
import { type ColumnUse, message, type Message, type SquadRole } from '@tradecraft/contracts';
import type { TableRow } from '@tradecraft/tabular';
import { foldWord } from '@tradecraft/words';
import { type Field, type Heading, type PersonHeading, readHeading } from './heading';
import { isSurelyAList, listIn, meansNobody, NO_TICK, TICK } from './names';
import { asksForGivenName, isTimeSent } from './vocabulary';

/** The columns that describe one player, or one list of them. A sheet with one row a team has several such sets. */
export interface PlayerColumns extends Partial<Record<Field, number>> {
  whose: string;
  role?: SquadRole;
  isList: boolean;
  /** It is read as one name a row, though its heading is in the plural. */
  mayBeList?: boolean;
}

export interface Layout {
  team?: number;
  role?: number;
  players: PlayerColumns[];
  /** Columns of ticks beside one player a row. */
  marks: { column: number; role: SquadRole }[];
  problem?: Message;
}

type Column = Heading | { is: 'mark'; role: SquadRole } | undefined;
type Uses = readonly (ColumnUse | undefined)[];

const SENDER = 'player 000';
const PARTS = { 'first-name': 'first', 'last-name': 'last', handle: 'handle', email: 'email' } as const;

const isOfPerson = (column: Column): column is PersonHeading => !!column && 'isList' in column;
export const mainColumn = ({ name, first, last, handle }: PlayerColumns) => name ?? first ?? last ?? handle;

function chosenColumn(use: ColumnUse, index: number, guess: Column): Column {
  const [person, own] = [isOfPerson(guess) ? guess : undefined, `player c${String(index).padStart(3, '0')}`];
  switch (use) {
    case 'ignored':
      return undefined;
    case 'team':
    case 'role':
      return { is: use };
    case 'is-captain':
    case 'is-substitute':
      return { is: 'mark', role: use === 'is-captain' ? 'captain' : 'substitute' };
    case 'first-name':
    case 'last-name':
    case 'handle':
    case 'email':
      return { isList: false, ...person, is: PARTS[use] };
    default: {
      const role = use === 'captain' ? use : use.startsWith('substitute') ? 'substitute' : undefined;
      return {
        is: 'name',
        whose: (person?.is === 'name' && person.whose) || own,
        role,
        isList: use.endsWith('s'),
      };
    }
  }
}

function guessedColumn(heading: string, cells: string[]): Column {
  const guess = readHeading(heading);
  if (!isOfPerson(guess) || guess.is !== 'name' || cells.length === 0) return guess;
  const filled = cells.filter(Boolean);
  // Microsoft Forms has a column for the sender's name even where nobody signed in.
  if (filled.length === 0) return guess.whose ? guess : undefined;
  if (guess.role && filled.every((cell) => TICK.test(cell) || NO_TICK.test(cell)))
    return { is: 'mark', role: guess.role };
  return guess.isList && filled.every((cell) => /^\d{1,2}$/.test(cell)) ? undefined : guess;
}

export function readLayout(headings: readonly string[], body: readonly TableRow[], uses: Uses): Layout {
  const cellsOf = (column = -1) => body.map(({ cells }) => cells[column] ?? '');
  const columns = headings.map((heading, index) => {
    const [guess, use] = [guessedColumn(heading, cellsOf(index)), uses[index]];
    return use ? chosenColumn(use, index, guess) : guess;
  });
  const find = (is: string) => columns.flatMap((column, index) => (column?.is === is ? [index] : []));
  const [team, secondTeam] = find('team');
  const clashes: [number, number][] =
    team !== undefined && secondTeam !== undefined ? [[team, secondTeam]] : [];
  const players = gatherPlayers(columns, headings, uses, clashes);

  for (const player of players) {
    if (
      player.last === undefined &&
      !uses[player.name ?? -1] &&
      asksForGivenName(headings[player.first ?? -1] ?? '')
    ) {
      const [given, names] = [cellsOf(player.first), cellsOf(player.name)];
      const areFull = given.some((name, row) => name && `${names[row]} `.startsWith(`${name} `));
      if (!areFull) Object.assign(player, { last: player.name, name: undefined });
    }
    // Beside a full name its parts add nothing. Beside a surname alone, "Name" is the given name.
    if (player.name !== undefined && player.first !== undefined) player.first = player.last = undefined;
    const [names, handles] = [cellsOf(player.name ?? player.first ?? player.last), cellsOf(player.handle)];
    const standsIn = handles.some((handle, row) => handle && !meansNobody(handle, true) && !names[row]);
    if (!standsIn && mainColumn(player) !== player.handle && !uses[player.handle ?? -1]) delete player.handle;
    const column = mainColumn(player);
    if (uses[column ?? -1]) continue;
    const isForm = players.length > 1 || (player.isList && headings.some(isTimeSent));
    const isList = holdsLists(player, cellsOf(column), isForm, cellsOf(team));
    Object.assign(player, { isList, mayBeList: player.isList && !isList });
  }

  const marks = columns.flatMap((one, column) => (one?.is === 'mark' ? [{ column, role: one.role }] : []));
  const isOneARow = players.length === 1;
  const layout = {
    team,
    players,
    role: isOneARow ? find('role')[0] : undefined,
    marks: isOneARow ? marks : [],
  };
  return { ...layout, problem: problemOf(layout, clashes[0], headings) };
}

function problemOf(
  { team, players }: Layout,
  clash: [number, number] | undefined,
  headings: readonly string[],
) {
  if (team === undefined) return message('file.roster.noTeamColumn');
  if (players.length === 0) return message('file.roster.noPlayerColumn');
  if (!clash) return undefined;
  const [one = '', other = ''] = clash.map((index) => headings[index]);
  return message('file.roster.sameColumns', {
    one,
    oneNumber: clash[0] + 1,
    other,
    otherNumber: clash[1] + 1,
  });
}

function gatherPlayers(
  columns: Column[],
  headings: readonly string[],
  uses: Uses,
  clashes: [number, number][],
) {
  const people = new Map<string, PlayerColumns>();
  const loose: [PersonHeading, number][] = [];
  const isRepeat = (one: number, other: number) =>
    foldWord(headings[one] ?? '') === foldWord(headings[other] ?? '');
  let latest: PlayerColumns | undefined;

  for (const [index, column] of columns.entries()) {
    if (!isOfPerson(column)) continue;
    const { is, role, isList } = column;
    const isDetail = is === 'email' || (is === 'handle' && !column.isSenders);
    if (!column.whose && isDetail) {
      loose.push([column, index]);
      continue;
    }
    // A heading that comes again, as in "Name, Email, Name, Email", starts another player.
    const key = column.whose ?? SENDER;
    let person = latest?.whose.startsWith(key) ? latest : people.get(key);
    if (is === 'last' && !column.whose && latest && latest.last === undefined && latest.first !== undefined)
      person = latest;
    if (is === 'last' && uses[index] && !column.whose && latest?.last === undefined) person = latest;
    const earlier = person?.[is];
    if (earlier !== undefined && (isRepeat(earlier, index) || uses[index] || uses[earlier]))
      person = undefined;
    else if (earlier !== undefined) {
      if (is !== 'handle') clashes.push([earlier, index]);
      continue;
    }
    const whose = people.has(key) ? `${key} ${String(index).padStart(3, '0')}` : key;
    if (!person) people.set(whose, (person = { whose, isList }));
    person[is] = index;
    person.role ??= role;
    latest = person;
  }

  const players = [...people.values()].filter((person) => mainColumn(person) !== undefined);
  // "Member emails" goes with "Members", and "Captain's email" with "Player 1 (captain)".
  for (const { whose, role, email } of [...people.values()].filter((person) => !players.includes(person))) {
    const isOwner = (player: PlayerColumns) =>
      player.whose === whose.replace(' 000', ' all') || (role === 'captain' && player.role === role);
    const owner = players.find(isOwner);
    if (owner) owner.email ??= email;
  }
  for (const [{ is }, index] of loose) {
    const isOneOfSeveral =
      loose.filter(([other]) => other.is === is).length > 1 &&
      players.some((player) => (mainColumn(player) ?? index) < index);
    const owner = ownerOf(
      is,
      index,
      players,
      uses[index] !== undefined || (isOneOfSeveral && is === 'email'),
    );
    if (owner) owner[is] = index;
    else if (is === 'handle' && players.length === 0)
      players.push({ whose: SENDER, isList: false, handle: index });
  }
  // Captain, players by number, substitutes: the order of the columns doesn't matter.
  const rank = ({ role, whose }: PlayerColumns) =>
    `${role ?? 'player'} ${whose.startsWith('spymaster') ? '' : whose}`;
  return players.sort((one, other) => rank(one).localeCompare(rank(other), 'en'));
}

/** A bare "Email" follows its player's name. Elsewhere it is the address of whoever sent the form. */
function ownerOf(field: Field, index: number, players: PlayerColumns[], followsName: boolean) {
  const free = players.filter((player) => player[field] === undefined);
  const ownColumns = ({ name, first, last, handle }: PlayerColumns) => [name, first, last, handle];
  const isLeft = (player: PlayerColumns) => (mainColumn(player) ?? index) < index;
  const beside = free.find((player) => !player.isList && ownColumns(player).includes(index - 1));
  if (followsName) return free.findLast(isLeft) ?? free[0];
  if (players.length === 1) return free[0];
  const sender =
    players.find(({ whose }) => whose === SENDER) ??
    players.find(({ role }) => role === 'captain') ??
    players.find(({ whose }) => whose === 'player 001');
  const isOnlyOne =
    free.length === players.length && beside === players.findLast(isLeft) && players.every(isLeft);
  return (isOnlyOne ? undefined : beside) ?? free.find((player) => player === sender);
}

/** "Players" may head one name a row, such as "Ash, Ada", and "Substitute" may head several. */
function holdsLists(player: PlayerColumns, cells: string[], isForm: boolean, teams: string[]): boolean {
  if (player.name === undefined && player.handle === undefined) return false;
  const entries = new Set(cells.map((cell, row) => foldWord(`${teams[row]}|${cell}`))).size;
  const isRowATeam = isForm || entries < 1.5 * new Set(teams.filter(Boolean).map(foldWord)).size;
  const hasLongList = cells.some((cell) => listIn(cell).length > 2 || / (&|and|und|et) /.test(cell));
  if (player.isList) return isRowATeam || hasLongList || cells.some((cell) => cell.includes('\n'));
  const isSpare = player.whose === 'substitute 000' && cells.some((cell) => listIn(cell).length > 1);
  const isSurnameFirst =
    cells.filter(Boolean).length > 1 && cells.every((cell) => !cell || /^[^,]+, [^,]+$/.test(cell));
  return isRowATeam && !isSurnameFirst && (isSpare || cells.some(isSurelyAList));
}

/** What a column was taken for, and the column with the name of the player whom it describes. */
export function useOf(
  column: number,
  { team, role, marks, players }: Layout,
): { use: ColumnUse; of?: number } {
  if (column === team) return { use: 'team' };
  if (column === role) return { use: 'role' };
  const mark = marks.find((one) => one.column === column);
  if (mark) return { use: mark.role === 'captain' ? 'is-captain' : 'is-substitute' };
  for (const player of players) {
    const of = mainColumn(player);
    if (column === of && column !== player.first && column !== player.last) {
      if (player.role === 'substitute') return { use: player.isList ? 'substitutes' : 'substitute' };
      return { use: player.role === 'captain' ? 'captain' : player.isList ? 'players' : 'player' };
    }
    const part = Object.entries(PARTS).find(([, field]) => player[field] === column);
    if (part) return { use: part[0] as ColumnUse, ...(column !== of && { of }) };
  }
  return { use: 'ignored' };
}

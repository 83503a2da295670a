import type { SquadRole } from '@tradecraft/contracts';
import { foldWord } from '@tradecraft/words';

/** The columns that describe one player. A sheet with one row a team has several such sets. */
export interface PlayerColumns {
  /** Joined with a space: a name, or a first and a last name. */
  name: number[];
  email?: number;
  role?: SquadRole;
  /** The cell holds several names. */
  isList: boolean;
}

export interface Header {
  team: number;
  players: PlayerColumns[];
  role?: number;
}

type Field = 'name' | 'first' | 'last' | 'email';
type Column = { is: 'team' | 'role' } | { is: Field; of: string; role?: SquadRole; isList: boolean };

const words = (list: string) => new Set(list.split(' '));
const TEAM = words('team teams squad club equipe equipo mannschaft druzyna команда');
const ROLE = words('role roles position rolle rol rola роль');
const PLAYER = words('player member teammate participant person spieler joueur jugador gracz игрок p');
const PLAYERS = words('players members teammates participants roster');
const CAPTAIN = words('captain captains capt cpt leader kapitan capitaine capitan капитан');
const SUBSTITUTE = words('substitute sub reserve alternate backup ersatz remplacant suplente');
const SUBSTITUTES = words('substitutes subs reserves alternates');
const EMAIL = words('email emails mail courriel correo почта');
const NAME = words('name names nickname nom nombre имя название');
const FIRST = words('first given forename vorname prenom');
const LAST = words('last family surname nachname apellido');
const FILLER = words(
  's e the your of a is what who are full address optional required if any de d l du del no number',
);
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];
const KNOWN = [
  TEAM,
  ROLE,
  PLAYER,
  PLAYERS,
  CAPTAIN,
  SUBSTITUTE,
  SUBSTITUTES,
  EMAIL,
  NAME,
  FIRST,
  LAST,
  FILLER,
];

export const plain = (text: string) => foldWord(text).normalize('NFD').replace(/\p{M}/gu, '');

function tokensOf(heading: string): string[] {
  const spaced = plain(heading.replace(/\([^)]*\)|\[[^\]]*\]/g, ' ').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    .replace(/(team|player|captain|first|last|full|spieler|mail)(name|e?mail|address|adresse)/g, '$1 $2')
    .replace(/adresse/, 'address')
    .replace(/(\d)(st|nd|rd|th)\b/, '$1')
    .replace(/\b(\p{L}+) (?=player|member|sub)/u, (all, word: string) =>
      ORDINALS.includes(word) ? `${ORDINALS.indexOf(word) + 1} ` : all,
    );
  return spaced.match(/\p{L}+|\d+/gu) ?? [];
}

/** A heading with a word that we don't know, such as "Team motto" or "Player 1 phone", is some other column. */
function columnOf(heading: string): Column | undefined {
  const tokens = tokensOf(heading);
  const has = (set: Set<string>) => tokens.some((token) => set.has(token));
  const number = tokens.find((token) => /^\d/.test(token));
  if (!tokens.every((token) => token === number || KNOWN.some((set) => set.has(token)))) return undefined;
  if (has(ROLE)) return number ? undefined : { is: 'role' };

  const role = has(CAPTAIN) ? 'captain' : has(SUBSTITUTE) || has(SUBSTITUTES) ? 'substitute' : undefined;
  const isList = !number && (has(PLAYERS) || has(SUBSTITUTES));
  const isNamedPlayer = !!role || has(PLAYER) || has(PLAYERS);
  if (!has(NAME) && (tokens.includes('number') || tokens.includes('no') || heading.includes('#')) && !number)
    return undefined;
  if (has(TEAM) && !isNamedPlayer) return has(EMAIL) || number ? undefined : { is: 'team' };

  const is = has(EMAIL) ? 'email' : has(FIRST) ? 'first' : has(LAST) ? 'last' : 'name';
  if (is === 'name' && !isNamedPlayer && !has(NAME)) return undefined;
  return { is, of: `${role ?? 'player'} ${(number ?? '').padStart(3, '0')}`, role, isList };
}

export class AmbiguousHeader extends Error {}

/** What a row's cells mean as headings, or undefined if they don't name a team and a player. */
export function readHeader(cells: readonly string[]): Header | undefined {
  const columns = cells.map(columnOf);
  const find = (is: Column['is']) => columns.flatMap((column, index) => (column?.is === is ? [index] : []));
  const [team, secondTeam] = find('team');
  if (team === undefined) return undefined;

  const people = new Map<string, Partial<Record<Field, number>> & Pick<PlayerColumns, 'role' | 'isList'>>();
  const clashes: [number, number][] = secondTeam === undefined ? [] : [[team, secondTeam]];
  columns.forEach((column, index) => {
    if (!column || !('of' in column)) return;
    const person = people.get(column.of) ?? { role: column.role, isList: false };
    const earlier = person[column.is];
    if (earlier !== undefined) clashes.push([earlier, index]);
    people.set(column.of, {
      ...person,
      [column.is]: index,
      isList: person.isList || (column.is === 'name' && column.isList),
    });
  });

  // Captain, players by number, substitutes: the order of the columns doesn't matter.
  const inOrder = [...people].sort(([a], [b]) => a.localeCompare(b, 'en'));
  const players = inOrder.flatMap(([, { name, first, last, email, role, isList }]): PlayerColumns[] => {
    const parts = name === undefined ? [first, last].filter((part) => part !== undefined) : [name];
    return parts.length === 0 ? [] : [{ name: parts, email, role, isList }];
  });
  if (players.length === 0) return undefined;
  if (clashes[0]) {
    const [a, b] = clashes[0].map((index) => `"${cells[index]}" (column ${index + 1})`);
    throw new AmbiguousHeader(`${a} and ${b} seem to hold the same thing. Rename or remove one of them.`);
  }
  return { team, players, role: find('role')[0] };
}

export function roleOf(text: string): SquadRole | undefined {
  const tokens = plain(text).match(/\p{L}+/gu) ?? [];
  if (tokens.some((token) => CAPTAIN.has(token) || token === 'c')) return 'captain';
  if (tokens.some((token) => SUBSTITUTE.has(token) || token === 's')) return 'substitute';
  const isPlayer = (token: string) =>
    PLAYER.has(token) || ['spymaster', 'operative', 'regular', 'starter'].includes(token);
  return tokens.length === 0 || tokens.some(isPlayer) ? 'player' : undefined;
}

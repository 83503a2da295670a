import type { SquadRole } from '@tradecraft/contracts';
import { inEnglish } from './phrases';
import { isKnownWord, plain, VOCABULARY } from './vocabulary';

export type Field = 'name' | 'first' | 'last' | 'handle' | 'email';

export interface PersonHeading {
  is: Field;
  /** Such as "player 002". A bare "Email" or "Name" doesn't say. */
  whose?: string;
  role?: SquadRole;
  isList: boolean;
  /** It asks about whoever fills in the form. */
  isSenders?: boolean;
}

export type Heading = { is: 'team' } | { is: 'role' } | PersonHeading;

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];
const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const AND = ['and', 'et', 'und', 'y'];
const YOUR = ['your', 'votre', 'ton', 'dein', 'deine', 'ihr', 'ihre', 'tu', 'su'];
const ASIDE = /\(([^)]*)\)|\[([^\]]*)\]/g;
/** A form's question goes on to say how to answer it. */
const INSTRUCTION =
  /(?<=\S.*)\b(one (name )?(per|a|on each) line|separat|comma|including|incl\b|excluding|besides|apart from|other than|not counting|e\.g\.|up to|at least|max\b|min\b|leave blank|if you|if applicable|so we|as it|this will|must be).*/;

function tokensOf(text: string): string[] {
  const numbered = (names: string[]) => (all: string, word: string) =>
    names.includes(word) ? ` ${names.indexOf(word) + 1} ` : all;
  const spaced = inEnglish(plain(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')))
    .replace(INSTRUCTION, '')
    .replace(/\b(co|vice).?captain/, 'cocaptain')
    .replace(/\b(in.game|screen|user) name/, 'ign')
    .replace(/\b(line|stand|spy|clue).(up|in|master|giver)\b/, '$1$2')
    .replace(
      /(team|player|captain|first|last|full|spieler|mannschafts?|mail)(name|naam|e?mail|address|adresse|mitglieder|kapitan)/g,
      '$1 $2',
    )
    .replace(/\bmannschafts\b/, 'mannschaft')
    .replace(/adresse/, 'address')
    .replace(/(\d)(st|nd|rd|th)\b/, '$1')
    .replace(/\b(\p{L}+) (?=player|member|team ?m|sub|operative)/u, numbered(ORDINALS))
    .replace(/(?<=player|member|mate|substitute|operative) (\p{L}+)\b/u, numbered(NUMBERS))
    .replace(/(?<=player|member|mate) ([a-h])\b(?!.?mail)/, numbered([...'abcdefgh']));
  return spaced.match(/\p{L}+|\d+/gu) ?? [];
}

const holder = (tokens: string[]) => (kind: keyof typeof VOCABULARY) =>
  tokens.some((token) => VOCABULARY[kind].has(token));

function roleIn(has: ReturnType<typeof holder>): SquadRole | undefined {
  if (has('captain')) return 'captain';
  return has('substitute') || has('substitutes') ? 'substitute' : undefined;
}

function fieldIn(has: ReturnType<typeof holder>): Field | undefined {
  if (has('email')) return 'email';
  if (has('first') !== has('last')) return has('first') ? 'first' : 'last';
  return has('handle') ? 'handle' : undefined;
}

/** A heading with a word that we don't know, such as "Team motto" or "Player 1 phone", is some other column. */
export function readHeading(written: string): Heading | undefined {
  const heading = written.replaceAll('(s)', 's');
  const tokens = tokensOf(heading.replace(ASIDE, ' '));
  // "Player 1 (captain)" and "Player 2 [Email]" say more. "Members (not the captain)" only explains.
  const aside = [...heading.matchAll(ASIDE)].flatMap(([, round, square]) => tokensOf(round ?? square ?? ''));
  const [has, asideHas] = [
    holder(tokens),
    holder(aside.length <= 2 && aside.every(isKnownWord) ? aside : []),
  ];
  const number = tokens.find((token) => /^\d/.test(token));
  if (!tokens.every((token) => token === number || isKnownWord(token))) return undefined;
  if (has('handleDetail') && !has('handle')) return undefined;
  if (has('role')) return number ? undefined : { is: 'role' };
  const isCount =
    tokens.some((token) => ['number', 'no', 'n', 'nr'].includes(token)) || heading.includes('#');
  if (isCount && !has('name') && !number) return undefined;

  const role = roleIn(has);
  const seat = tokens.find((token) => VOCABULARY.seat.has(token) || VOCABULARY.seats.has(token));
  const isPlural = has('players') || has('substitutes') || has('seats');
  const kind = role ?? seat ?? (has('player') || isPlural || number ? 'player' : undefined);
  // "Name and e-mail" heads cells such as "Ada <ada@example.org>".
  const field =
    has('name') && tokens.some((token) => AND.includes(token))
      ? undefined
      : (fieldIn(has) ?? fieldIn(asideHas));
  if (has('team') && !role && !seat && !has('player') && !isPlural) {
    if (number) return undefined;
    return field === 'email' ? { is: 'email', isList: false } : field ? undefined : { is: 'team' };
  }
  if (!field && !has('name') && (!kind || tokens.length === (number ? 1 : 0))) return undefined;

  const isList = !number && isPlural && !role?.startsWith('captain');
  return {
    is: field ?? 'name',
    whose: kind && `${kind} ${(number ?? (isList ? 'all' : '')).padStart(3, '0')}`,
    role: role ?? (isList ? undefined : roleIn(asideHas)),
    isList,
    isSenders: tokens.some((token) => YOUR.includes(token)),
  };
}

/** Whether a row's cells, as headings, name a team and a player. */
export function areHeadings(cells: readonly string[]): boolean {
  const kinds = cells.map((cell) => readHeading(cell)?.is);
  return kinds.includes('team') && kinds.some((is) => is && !['team', 'role', 'email'].includes(is));
}

import {
  type Match,
  openGameOf,
  peopleIn,
  publishedRounds,
  statusOf,
  tablesIn,
  type Tournament,
  type Wish,
} from '@tradecraft/competition';
import { type Colour, type Medium, message } from '@tradecraft/contracts';
import type { Roster } from '../leagues/rosters';
import { Refusal } from '../platform/refusal';
import type { StoredTournament } from '../tournaments/tournaments.tables';
import type { NightRow, PersonRow, TableRow } from './nights.tables';

/** What the night's own tables hold, at one version. */
export interface NightRecords {
  /** In order of arrival. */
  people: ReadonlyMap<string, PersonRow>;
  wishes: Wish[];
  /** By game. */
  tables: ReadonlyMap<string, TableRow>;
  nameOf: (person: string) => string;
}

/** All that is known of a night. It is shared, so nobody may alter it. */
export interface Night extends NightRecords {
  id: string;
  row: NightRow;
  stored: StoredTournament;
  tournament: Tournament;
  roster: Roster;
}

export const SEATS = { red: 'home', blue: 'away' } as const;

export const isOver = ({ tournament }: Night) => ['finished', 'cancelled'].includes(statusOf(tournament));

export function requireOn(night: Night): void {
  if (isOver(night)) throw new Refusal(409, 'night-over', message('refusal.nights.over'));
}

export const roundsBegun = ({ tournament }: Night) =>
  tournament.stages.length > 0 ? publishedRounds(tournament, 1) : 0;

export const tablesOf = ({ tournament }: Night, round: number): Match[] => tablesIn(tournament, round);

export const tableNumber = (night: Night, match: Match) => tablesOf(night, match.round).indexOf(match) + 1;

export const boxOf = ({ tables }: Night, match: Match) => tables.get(openGameOf(match)?.id ?? '');

export const peopleHere = ({ people }: Night): string[] =>
  [...people.values()].flatMap(({ person, presence }) => (presence === 'here' ? person : []));

export const isStaying = ({ people }: Night, person: string) =>
  ['here', 'sitting-out'].includes(people.get(person)?.presence ?? '');

export const withoutPhone = ({ people }: Night): string[] =>
  [...people.values()].flatMap(({ person, has_phone }) => (has_phone ? [] : person));

export function colourIn({ lineUps }: Match, person: string): Colour | undefined {
  if (!lineUps) return undefined;
  return peopleIn(lineUps.home).includes(person)
    ? 'red'
    : peopleIn(lineUps.away).includes(person)
      ? 'blue'
      : undefined;
}

/** A table that has too few phones to play on them gets the box. */
export function mediumOf(night: Night, match: Match, table = tableNumber(night, match)): Medium {
  const box = boxOf(night, match);
  if (match.award?.kind === 'entered' || box?.taps_along || box?.stands_at) return 'box';
  if (match.games.some(({ started }) => started)) return 'phones';

  const hasPhone = (person: string) => night.people.get(person)?.has_phone ?? true;
  const canUsePhones = Object.values(match.lineUps ?? {}).every(
    ({ spymaster, operatives }) => hasPhone(spymaster) && operatives.some(hasPhone),
  );
  const wantsPhones = (night.row.medium === 'phones') !== night.row.other_tables.includes(table);
  return wantsPhones && canUsePhones ? 'phones' : 'box';
}

import type { Door } from '@tradecraft/contracts';
import { seatOf, type Game } from './game';

export type HostingFact =
  | { type: 'host-changed'; host: string }
  | { type: 'door-set'; door: Door }
  | { type: 'player-removed'; person: string }
  | { type: 'player-readmitted'; person: string };

/** Who runs a casual table, and who may sit at it. */
export interface Hosting {
  /** Absent while it is the creator. */
  host?: string;
  /** Without one, the game is listed and anyone may sit. */
  door?: Door;
  removed?: string[];
  /** Those who have given up a seat here or earlier in the series, and so need no invitation. */
  admitted?: string[];
}

export const hostOf = ({ host, creator, fixture, imported }: Game): string | null =>
  fixture || imported ? null : (host ?? creator);

/** A removed guest can turn out to be the host, by signing in. */
export const isRemoved = (game: Game, person: string | null): boolean =>
  person !== null && person !== hostOf(game) && game.removed?.includes(person) === true;

/** A program runs its game from outside the table, so the creator of a game with no door keeps the rights too. */
export function hosts(game: Game, person: string | null): boolean {
  if (person === null || isRemoved(game, person)) return false;
  return person === hostOf(game) || (!game.door && person === game.creator);
}

export const isAtTable = (game: Game, person: string | null): boolean =>
  seatOf(game, person) !== undefined || hosts(game, person);

export const isAdmitted = (game: Game, person: string): boolean =>
  !isRemoved(game, person) && (isAtTable(game, person) || game.admitted?.includes(person) === true);

/** The people, bots aside, whose absence matters to a casual table. */
export function expectedAt(game: Game): string[] {
  const host = hostOf(game);
  if (host === null) return [];
  return [...new Set([host, ...game.seats.filter(({ bot }) => !bot).map(({ person }) => person)])];
}

/** If the host is among those who are gone, the first person at the table who is not takes over. */
export function succession(game: Game, gone: readonly string[]): HostingFact[] {
  const heir = expectedAt(game).find((person) => !gone.includes(person));
  return heir === undefined || heir === hostOf(game) ? [] : [{ type: 'host-changed', host: heir }];
}

export const removedFrom = (game: Game): string[] | undefined =>
  game.removed && [...new Set(game.removed)].filter((person) => isRemoved(game, person));

const without = (people: string[] = [], person: string) => people.filter((other) => other !== person);

export const admitting = ({ door, admitted }: Game, person: string): Hosting =>
  door ? { admitted: [...without(admitted, person), person] } : {};

export function evolveHosting(game: Game, fact: HostingFact): Hosting {
  switch (fact.type) {
    case 'host-changed':
      return { host: fact.host };
    case 'door-set':
      return { door: fact.door };
    case 'player-removed':
      return { removed: [...without(game.removed, fact.person), fact.person] };
    case 'player-readmitted':
      return { removed: without(game.removed, fact.person), ...admitting(game, fact.person) };
  }
}

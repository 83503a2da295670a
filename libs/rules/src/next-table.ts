import type { Seat } from './game';
import { expectedAt, hostOf, isRemoved, type Hosting } from './hosting';
import { rotateSpymasters } from './seating';
import type { GameState } from './state';

export interface NextTable {
  creator: string | null;
  seats: Seat[];
  hosting: Hosting;
  invitation?: string;
}

/**
 * Who runs and who sits at the game that follows this one. A rematch rotates the spymasters among those who are not
 * gone, and the redeal of a game that is only now being voided keeps their seats.
 */
export function nextTable({ game, secrets }: GameState, gone: readonly string[]): NextTable {
  const { door, removed, admitted = [] } = game;
  const stayers = game.seats.filter(({ person }) => !gone.includes(person));
  const host = expectedAt(game).find((person) => !gone.includes(person)) ?? hostOf(game);
  const keepsCreator =
    !door && game.creator !== null && !gone.includes(game.creator) && !isRemoved(game, game.creator);
  const creator = keepsCreator ? game.creator : host;
  return {
    creator,
    seats: game.status === 'finished' ? rotateSpymasters({ ...game, seats: stayers }) : stayers,
    hosting: {
      host: host === null || host === creator ? undefined : host,
      // Anyone can find a finished game in the archive, and it leads to its rematch.
      door: door && { ...door, byInvitation: true },
      removed,
      admitted: door && [...new Set([...admitted, ...expectedAt(game)])],
    },
    invitation: secrets.invitation,
  };
}

import type { Actor } from './decision';
import { isPlayer, seatOf, squadOf, type Game } from './game';

export const tookPart = (game: Game, person: string | null): boolean =>
  [...game.seats, ...game.formerSeats].some((seat) => seat.person === person && isPlayer(seat));

/** A seat outranks a staff role, and nobody is staff in a game of their own team. */
export function authorityOf(game: Game, { id, authority }: Actor): Actor['authority'] {
  if (!authority || authority === 'system') return authority;
  return tookPart(game, id) || squadOf(game, id) ? undefined : authority;
}

/** Staff, or whoever holds a casual game's moderator seat. */
export const moderates = (game: Game, actor: Actor): boolean =>
  seatOf(game, actor.id)?.role === 'moderator' || authorityOf(game, actor) !== undefined;

export const hasOwnModerator = (game: Game): boolean =>
  game.fixture !== undefined || game.seats.some(({ role }) => role === 'moderator');

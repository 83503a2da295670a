import type { Team } from '@tradecraft/contracts';
import { authorityOf, moderates } from '../authority';
import type { Actor } from '../decision';
import type { GameEvent } from '../events';
import { holdsKey, seatOf, type Game } from '../game';
import { fold, type GameState } from '../state';

/** People with the same audience get the same bytes. A team's name stands for those who hold its key. */
export type Audience = 'public' | Team | 'moderator' | 'moderator-with-key' | 'everyone';

/** The one function that decides what a caller may see, on every route and at every send. */
export function audienceOf({ game, secrets }: GameState, actor: Actor): Audience {
  if (game.status === 'finished') return 'everyone';

  const seat = seatOf(game, actor.id);
  if (seat?.role === 'moderator') return 'moderator';
  if (seat) return holdsKey(seat) && seat.team && game.status === 'playing' ? seat.team : 'public';
  if (!authorityOf(game, actor)) return 'public';
  return secrets.keyOpenedBy.some((person) => person === actor.id) ? 'moderator-with-key' : 'moderator';
}

export const watchesLate = (game: Game, actor: Actor): boolean =>
  game.rules.spectatorDelaySeconds > 0 &&
  !game.imported &&
  !seatOf(game, actor.id) &&
  !moderates(game, actor);

/**
 * The part of a game's history that a delayed spectator has reached, and when they next see more.
 * The lobby is never delayed, so that the page exists from the start.
 */
export function delayHistory(events: readonly GameEvent[], { rules }: Game, now: number) {
  const delay = rules.spectatorDelaySeconds * 1000;
  const startedAt = events.findIndex(({ type }) => type === 'key-dealt');
  const next = events.findIndex(({ at }, index) => startedAt >= 0 && index >= startedAt && at + delay > now);
  const upcoming = events[next];
  return { events: upcoming ? events.slice(0, next) : events, nextAt: upcoming && upcoming.at + delay };
}

/** An offensive clue is hidden at once, even from those who have not yet reached the act of hiding it. */
export function delayedState(reached: readonly GameEvent[], { hiddenClues }: Game): GameState {
  const { game, secrets } = fold(reached);
  return { game: { ...game, hiddenClues }, secrets };
}

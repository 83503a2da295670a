import { MODE_INFO, type Mode, type Move } from '@tradecraft/contracts';
import type { GameEvent } from '../events';
import type { Game, Seat } from '../game';

/** No person has such an id. */
const nobody = (number: number) => `00000000-0000-0000-0000-${String(number).padStart(12, '0')}`;

export const SUBSTITUTE = nobody(0);

/** The rules take moves only from seats, so a record is played by these. The stored game has none. */
export const standIns = (mode: Mode): Seat[] =>
  MODE_INFO[mode].places.map((place, index) => ({ ...place, person: nobody(index + 1) }));

const MODERATOR: Seat = { team: null, role: 'moderator', person: nobody(99) };

/**
 * The game as the rules are shown it for one move of a record. The record says when time ran out, so every
 * clock has time left, but for the one that this move runs down.
 */
export function staged(game: Game, move: Move, now: number): Game {
  const { turn, case: open, pause } = game;
  const kept = (deadline: number | null) => (deadline === null ? null : Math.max(deadline, now + 1));
  const caseExpires = move.type === 'rule-on-clue' && move.how === 'deadline';
  return {
    ...game,
    seats: [...standIns(game.mode), ...(move.type === 'substitute' ? [MODERATOR] : [])],
    formerSeats: [],
    turn: turn && {
      ...turn,
      guessFrom: move.type === 'add-time' ? now + 1 : undefined,
      deadline: move.type === 'timeout' ? now : kept(turn.deadline),
    },
    case: open && { ...open, deadline: caseExpires ? now : now + 1 },
    pause: pause && { ...pause, deadline: kept(pause.deadline) },
    decidedAt: game.decidedAt === undefined ? undefined : now,
  };
}

export function withoutStandIns(event: GameEvent): GameEvent[] {
  const unsigned = { ...event, by: null };
  if (unsigned.type === 'clue-given') return [{ ...unsigned, giver: null }];
  // A record doesn't say whether a challenge that was stood by counted against the limit.
  if (unsigned.type === 'clue-ruled') return [{ ...unsigned, failed: undefined }];
  if (unsigned.type !== 'player-substituted') return [unsigned];
  return [unsigned, { type: 'seat-left', person: SUBSTITUTE, at: event.at, by: null }];
}

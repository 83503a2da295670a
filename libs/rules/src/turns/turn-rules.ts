import type { ClueCount, Identity, Key, Result, Ruling, Team } from '@tradecraft/contracts';
import { deadlineFor } from '../clock';
import type { GameDecision } from '../decision';
import type { PublicFact } from '../events';
import type { Clue, Game, Phase, Playing, Seat, Turn } from '../game';

export interface Table {
  game: Playing;
  key: Key;
  now: number;
}

/** What differs between the ways to play, once the numbers are set aside. */
export interface TurnRules {
  opening(game: Game, first: Team, now: number): PublicFact[];
  /** The team that guesses in this turn, or null when either may. */
  guessers(turn: Turn): Team | null;
  guessCap(count: ClueCount): number | null;
  guess(table: Table, seat: Seat, card: number): GameDecision;
  endTurn(table: Table): PublicFact[];
  penaltyFor(game: Playing, clue: Clue): Ruling['penalty'];
  /** Takes the table as it stands after the ruling. */
  applyPenalty(table: Table, penalty: Ruling['penalty']): PublicFact[];
  resultOfLoss(loser: Team, reason: Result['reason']): Result;
  cover?: CoverRules;
}

export interface CoverRules {
  optional: boolean;
  identity(turn: Turn): Identity;
  whatFollows(table: Table): PublicFact[];
}

export const ended = (result: Result): PublicFact => ({ type: 'game-ended', result });

export function turnStarted(game: Game, team: Team, now: number, phase: Phase = 'clue'): PublicFact {
  const number = (game.turn?.number ?? 0) + 1;
  const deadline = deadlineFor(game.rules, phase, now, { firstClue: number === 1 });
  return { type: 'turn-started', number, team, phase, deadline };
}

export function phaseStarted({ game, now }: Table, phase: Phase): PublicFact {
  return { type: 'phase-started', phase, deadline: deadlineFor(game.rules, phase, now) };
}

export const isBeingGuessed = ({ turn }: Playing, clue: Clue): boolean =>
  turn.number === clue.turn && turn.phase === 'guess';

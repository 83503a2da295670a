import type { Ruleset } from '@tradecraft/contracts';
import type { PendingQuestion } from './events';
import { isPlaying, type Game, type Phase, type Turn } from './game';
import type { GameState } from './state';

export const inSeconds = (now: number, seconds: number): number => now + seconds * 1000;

export function deadlineFor(
  rules: Ruleset,
  phase: Phase,
  now: number,
  { firstClue = false } = {},
): number | null {
  if (phase === 'cover') return rules.coverSeconds === null ? null : inSeconds(now, rules.coverSeconds);
  if (rules.clock !== 'fixed') return null;
  if (phase !== 'clue') return inSeconds(now, rules.guessSeconds);
  return inSeconds(now, firstClue ? rules.firstClueSeconds : rules.clueSeconds);
}

export const restartedDeadline = ({ remaining }: Turn, now: number): number | null =>
  remaining === null ? null : now + remaining;

/** The one clock that everyone can see running. */
export const runningDeadline = (game: Game): number | null =>
  (game.case ?? game.pause ?? game.turn)?.deadline ?? null;

/** A question waits while play is stopped, or a cover is being chosen. */
export function liveQuestion({ game, secrets }: GameState): PendingQuestion | undefined {
  const awaitsClue = isPlaying(game) && game.turn.phase === 'clue' && !game.case && !game.pause;
  return awaitsClue ? secrets.question : undefined;
}

/** When the server next has to act by itself. */
export function nextDeadline(state: GameState): number | null {
  const earliest = Math.min(
    runningDeadline(state.game) ?? Infinity,
    liveQuestion(state)?.deadline ?? Infinity,
  );
  return earliest === Infinity ? null : earliest;
}

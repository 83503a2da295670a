import type { Ruleset } from '@tradecraft/contracts';
import { isStopped, type Game, type Phase, type Turn } from './game';
import { awaitsClue, type OpenQuestion } from './questions';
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
  (game.pause ?? game.case ?? game.turn)?.deadline ?? null;

/** A question waits while play is stopped, or a cover is being chosen. */
export const liveQuestion = ({ game, secrets }: GameState): OpenQuestion | undefined =>
  awaitsClue(game) ? secrets.question : undefined;

/** Whether a countdown that everyone can see was running when the game last changed. */
export function isPubliclyTimed(game: Game): boolean {
  const { turn, updatedAt } = game;
  const delaysGuess = turn?.phase === 'guess' && !isStopped(game) && (turn.guessFrom ?? 0) > updatedAt;
  return delaysGuess || runningDeadline(game) !== null;
}

/** An outage after this moment is owed to the game's countdowns. Null when none is running. */
export function uncreditedSince(state: GameState): number | null {
  const { game } = state;
  if (isPubliclyTimed(game)) return game.updatedAt;
  const question = liveQuestion(state);
  return question ? Math.max(game.updatedAt, question.countedFrom) : null;
}

/** Each decision on the result opens the window anew. `lost` is the length of the outages since `decidedAt`. */
export const appealDeadline = ({ decidedAt, rules: { appealHours } }: Game, lost: number): number | null =>
  decidedAt === undefined || appealHours === null ? null : inSeconds(decidedAt, appealHours * 3600) + lost;

/** When the server next has to act by itself. */
export function nextDeadline(state: GameState): number | null {
  const earliest = Math.min(
    runningDeadline(state.game) ?? Infinity,
    liveQuestion(state)?.deadline ?? Infinity,
  );
  return earliest === Infinity ? null : earliest;
}

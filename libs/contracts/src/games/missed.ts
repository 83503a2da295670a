import { HOUR_MS } from '../durations';
import type { Ruleset } from './ruleset';
import type { ClueView, Result, Review } from './view';

/** A result waits this long for the review of a missed case, and is then final. */
export const PROVISIONAL_HOURS = 72;

type Challenged = Pick<ClueView, 'challenge' | 'ruling' | 'review'>;

/** As much of a game, or of its view, as says what is left to review. */
interface Played<Clue> {
  clues: readonly Clue[];
  rules: Pick<Ruleset, 'appealHours'>;
  endedAt?: number;
  result?: Result;
  imported?: true;
}

/** The last word on a clue: a review after the game outranks the ruling at the table. */
export const lastWordOn = ({ review, ruling }: Challenged): Review | undefined => review ?? ruling;

export const isInvalidClue = (clue: Challenged): boolean => lastWordOn(clue)?.verdict === 'invalid';

/** Why a clue's challenge still lacks a ruling that the table is no longer waiting for. */
export function whyMissed({ challenge, ruling, review }: Challenged, { endedAt }: { endedAt?: number }) {
  if (!challenge || review) return undefined;
  if (ruling?.how === 'protest') return 'protest';
  const isUnheard = ruling ? ruling.how === 'deadline' : endedAt !== undefined;
  return isUnheard ? 'unheard' : undefined;
}

export const missedClues = <Clue extends Challenged>(game: Played<Clue>): Clue[] =>
  game.imported ? [] : game.clues.filter((clue) => whyMissed(clue, game));

/** Until when a review of a missed case may change the result. Null if none can, whatever the time. */
export function provisionalUntil(game: Played<Challenged>): number | null {
  const { endedAt, result, rules } = game;
  const wasNotPlayedOut = result?.reason === 'void' || result?.reason === 'forfeit';
  if (endedAt === undefined || wasNotPlayedOut || rules.appealHours === null) return null;
  return missedClues(game).length > 0 ? endedAt + PROVISIONAL_HOURS * HOUR_MS : null;
}

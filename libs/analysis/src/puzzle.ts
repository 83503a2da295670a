import { PUZZLE_MISSES, type CardView, type Colour, type Mode, type PuzzleMark } from '@tradecraft/contracts';
import type { GameState } from '@tradecraft/rules';
import type { CluePosition } from './positions';
import { whyUnread } from './study';
import { foundBy, type Clue } from './turns';

/** It holds the key and the answer. */
export interface PuzzlePosition {
  mode: Mode;
  team: Colour;
  word: string;
  cards: CardView[];
  answer: number[];
}

const COUNTS = { least: 2, most: 4 };

const answerTo = ({ guesses, count }: Clue) => guesses.slice(0, Number(count)).map(({ card }) => card);

/** People gave it and people saw it: its first guesses were all right, and were the cards that were marked, if any. */
function isFair(clue: Clue, { game, secrets }: GameState): boolean {
  const { turn, team, count, guesses, challenge, ruling } = clue;
  if (count === 'unlimited' || count < COUNTS.least || count > COUNTS.most) return false;
  const { targets = [], findings = [] } = secrets.annotations[turn] ?? {};
  const answer = answerTo(clue);
  return (
    foundBy({ team, guesses: guesses.slice(0, count) }) === count &&
    targets.every((card) => answer.includes(card)) &&
    findings.length === 0 &&
    !challenge &&
    !ruling &&
    !game.hiddenClues.includes(turn) &&
    ![...game.seats, ...game.formerSeats].some((seat) => seat.bot && (seat.team ?? team) === team)
  );
}

/** The turns of a finished game's clues that would make a puzzle, the longest first. */
export function puzzleClues(state: GameState): number[] {
  const { game } = state;
  const { mode, result, preset, imported, door, cards, clues } = game;
  // Anyone can set a deal, and would so choose the words that the whole site is shown.
  const isStaged = preset && !imported;
  const isWordGame = mode !== 'duet' && !whyUnread(game) && !cards.some(({ picture }) => picture);
  if (!result || result.reason === 'void' || isStaged || door?.listed === false || !isWordGame) return [];
  return clues
    .filter((clue) => isFair(clue, state))
    .sort((one, other) => Number(other.count) - Number(one.count))
    .map(({ turn }) => turn);
}

export const puzzleAt = ({ view: { mode, cards }, clue }: CluePosition): PuzzlePosition => ({
  mode,
  team: clue.team === 'blue' ? 'blue' : 'red',
  word: clue.word,
  cards,
  answer: answerTo(clue),
});

export function markOf({ answer, cards, team }: PuzzlePosition, card: number): PuzzleMark {
  if (answer.includes(card)) return 'meant';
  const identity = cards[card]?.identity;
  if (identity === 'assassin') return 'assassin';
  return identity === team ? 'agent' : 'miss';
}

/** Null while the try goes on. */
export function isSolved(position: PuzzlePosition, picks: readonly number[]): boolean | null {
  const marked = (mark: PuzzleMark) => picks.filter((card) => markOf(position, card) === mark).length;
  if (marked('meant') === position.answer.length) return true;
  return marked('assassin') > 0 || marked('miss') >= PUZZLE_MISSES ? false : null;
}

/** Days are numbered. Today's puzzle breaks a streak by being failed, and not by being left for later. */
export function streakOf(today: number, results: readonly { day: number; solved: boolean }[]): number {
  const solved = new Set(results.flatMap((result) => (result.solved ? result.day : [])));
  const last = results.some(({ day }) => day === today) ? today : today - 1;
  let days = 0;
  while (solved.has(last - days)) days++;
  return days;
}

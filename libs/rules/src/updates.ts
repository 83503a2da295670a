// These run for every move, and avoid a second spread in one literal, which V8 is slow at.
import type { Identity } from '@tradecraft/contracts';
import type { Clue, Game, Turn } from './game';

export const withTurn = ({ turn }: Game, changes: Partial<Turn>): Partial<Game> =>
  turn ? { turn: Object.assign({ ...turn }, changes) } : {};

export const withClue = (game: Game, turn: number, change: (clue: Clue) => Partial<Clue>): Partial<Game> => ({
  clues: game.clues.map((clue) => (clue.turn === turn ? Object.assign({ ...clue }, change(clue)) : clue)),
});

export function countGuess(game: Game, card: number, identity: Identity): Partial<Game> {
  if (!game.turn) return {};
  const { clues } = withClue(game, game.turn.number, ({ guesses }) => ({
    guesses: [...guesses, { card, identity }],
  }));
  return { turn: { ...game.turn, guessesMade: game.turn.guessesMade + 1 }, clues, timeoutsInARow: 0 };
}

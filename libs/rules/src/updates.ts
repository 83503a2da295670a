import type { Identity } from '@tradecraft/contracts';
import type { Clue, Game, Turn } from './game';

export const withTurn = ({ turn }: Game, changes: Partial<Turn>): Partial<Game> =>
  turn ? { turn: { ...turn, ...changes } } : {};

export const withClue = (game: Game, turn: number, change: (clue: Clue) => Partial<Clue>): Partial<Game> => ({
  clues: game.clues.map((clue) => (clue.turn === turn ? { ...clue, ...change(clue) } : clue)),
});

export function countGuess(game: Game, card: number, identity: Identity): Partial<Game> {
  if (!game.turn) return {};
  return {
    ...withTurn(game, { guessesMade: game.turn.guessesMade + 1 }),
    ...withClue(game, game.turn.number, ({ guesses }) => ({ guesses: [...guesses, { card, identity }] })),
    timeoutsInARow: 0,
  };
}

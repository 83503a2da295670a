import type { DuetFact } from '../events';
import { otherTeam, type Game } from '../game';
import { countGuess, withTurn } from '../updates';

/** Duet's own `evolve`: the turn tokens, and the bystander marks that each face one way. */
export function evolveDuet(game: Game, event: DuetFact): Partial<Game> {
  const { turnsLeft, marks } = game.duet ?? { turnsLeft: 0, marks: [] };
  switch (event.type) {
    case 'turn-tokens-laid':
      return { duet: { turnsLeft: event.turns, marks: game.cards.map(() => []) } };
    case 'turn-token-spent':
      return { duet: { marks, turnsLeft: Math.max(0, turnsLeft - 1) } };
    case 'side-finished':
      return withTurn(game, { lastGuessers: otherTeam(event.team) });
    case 'bystander-marked': {
      const sides = [...(marks[event.card] ?? []), event.team];
      return {
        ...countGuess(game, event.card, 'bystander'),
        duet: { turnsLeft, marks: marks.with(event.card, sides) },
        revealed: sides.length === 2 ? game.revealed.with(event.card, 'bystander') : game.revealed,
      };
    }
  }
}

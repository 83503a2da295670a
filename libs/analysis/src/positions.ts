import type { CardView, ClueView, GameView, Team } from '@tradecraft/contracts';
import { replayOf, viewOf, type GameEvent, type GameState } from '@tradecraft/rules';

/** A game at the moment when a clue was given. */
export interface CluePosition {
  /** The step of the replay. */
  move: number;
  /** As its giver saw it, with their key. */
  view: GameView;
  /** With the guesses that followed. */
  clue: ClueView;
}

export function cluePositions(events: readonly GameEvent[], state: GameState): CluePosition[] {
  const { clues } = viewOf(state, 'everyone', () => '');
  return replayOf(events, state.game).flatMap(({ move, game }, index) => {
    const clue = clues[game.clues.length - 1];
    if (move?.type !== 'give-clue' || !clue) return [];
    return { move: index, clue, view: viewOf(state, clue.team, () => '', game) };
  });
}

/** The cards that a clue from this team could lead to. In Duet the partner can't return to a bystander. */
export const openCards = (cards: readonly CardView[], giver: Team): (CardView & { card: number })[] =>
  cards
    .map((view, card) => ({ ...view, card }))
    .filter(({ revealed, marks = [] }) => !revealed && marks.every((side) => side === giver));

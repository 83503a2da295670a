import type { CardView, GameView, Identity, Team } from '@tradecraft/contracts';

/** All that a spymaster goes by. */
export type Position = Pick<GameView, 'cards' | 'teams' | 'turn' | 'clues'>;

export interface OpenCard extends CardView {
  index: number;
}

export const isDuetSide = (team: Team | null): boolean => team === 'a' || team === 'b';

export const agentOf = (team: Team): Identity => (team === 'red' || team === 'blue' ? team : 'agent');

export const uncovered = ({ cards }: Position): OpenCard[] =>
  cards.map((card, index) => ({ ...card, index })).filter(({ revealed }) => !revealed);

/** Duet: whether this side's partner has an agent that isn't also on its own key. */
export function hasAgentsToFind(view: GameView): boolean {
  const onOwnKey = uncovered(view).filter(({ identity }) => identity === 'agent').length;
  return (view.teams[0]?.agentsLeft ?? 0) > onOwnKey;
}

/** The first of the items with the highest score. */
export function best<T>(items: readonly T[], score: (item: T, at: number) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

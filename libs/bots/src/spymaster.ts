import type { GameView, Identity, Team } from '@tradecraft/contracts';
import { foldWord } from '@tradecraft/words';
import type { Associations } from './associations';
import { agentOf, best, uncovered, type OpenCard, type Position } from './board';
import { strengthOf, valueOfClue } from './clue-value';

const COSTS: Partial<Record<Identity, number>> = { bystander: 0.4, assassin: 8 };
const COST_OF_A_RIVAL = 1.3;
/** People read words differently from the bot, so it keeps further from the assassin than it needs to itself. */
const BERTH_OF_THE_ASSASSIN = 0.08;
const BOLDNESS = { perAgent: 0.025, most: 0.1 };

export interface Clue {
  word: string;
  count: number;
  targets: number[];
}

/** It stretches its clues when it lags: behind the other team, or in Duet with more agents than turns. */
function boldnessOf({ teams, turn }: Position, team: Team): number {
  const own = teams.find(({ id }) => id === team)?.agentsLeft ?? 0;
  const lag = own - (turn?.turnsLeft ?? teams.find(({ id }) => id !== team)?.agentsLeft ?? 0);
  return Math.min(BOLDNESS.most, Math.max(0, lag) * BOLDNESS.perAgent);
}

/** Every clue word that has not been given yet, the best first. */
export function* rankedClues(associations: Associations, view: Position, team: Team): Iterable<Clue> {
  // In Duet the partner can't return to a card on which they have met a bystander.
  const cards = uncovered(view).filter(({ marks = [] }) => marks.every((side) => side === team));
  const boldness = boldnessOf(view, team);
  const agents = cards
    .filter(({ identity }) => identity === agentOf(team))
    .map(({ word, index }) => ({ index, strengths: associations.ofCard(word), bias: boldness }));
  const hazards = cards
    .filter(({ identity }) => identity !== agentOf(team))
    .map(({ word, identity = 'bystander' }) => ({
      strengths: associations.ofCard(word),
      bias: identity === 'assassin' ? BERTH_OF_THE_ASSASSIN : 0,
      cost: COSTS[identity] ?? COST_OF_A_RIVAL,
    }));

  const { clueWords } = associations;
  const ranked = clueWords
    .map((_, clue) => valueOfClue(clue, agents, hazards))
    .sort((one, other) => other.value - one.value);
  const given = new Set(view.clues.map(({ word }) => foldWord(word)));
  for (const { clue, count } of ranked) {
    const word = clueWords[clue] ?? '';
    if (given.has(word)) continue;
    const meant = agents.toSorted((one, other) => strengthOf(other, clue) - strengthOf(one, clue));
    yield { word, count, targets: meant.slice(0, count).map(({ index }) => index) };
  }
}

/** The best clue of those that `isFit` accepts. */
export function chooseClue(
  associations: Associations,
  view: GameView,
  team: Team,
  isFit: (word: string) => boolean,
): Clue | undefined {
  for (const clue of rankedClues(associations, view, team)) if (isFit(clue.word)) return clue;
  return undefined;
}

/** Its own agent that is hardest to clue with another, or in co-op the opponent's that is most in the way. */
export function chooseCover(
  associations: Associations,
  view: GameView,
  team: Team,
  identity: Identity,
): OpenCard | undefined {
  const cards = uncovered(view);
  const agents = cards.filter((card) => card.identity === agentOf(team));
  const closeness = (card: OpenCard) => {
    const words = agents.filter((agent) => agent !== card).map(({ word }) => word);
    return Math.max(-1, ...associations.ofClue(card.word, words).map((strength) => strength ?? -1));
  };
  const choices = cards.filter((card) => card.identity === identity);
  return best(choices, (card) => (identity === agentOf(team) ? -closeness(card) : closeness(card)));
}

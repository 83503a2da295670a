import type { GameView, Identity, Team } from '@tradecraft/contracts';
import { foldWord } from '@tradecraft/words';
import type { Associations } from './associations';
import { agentOf, best, uncovered, type OpenCard } from './board';
import { UNKNOWN_STRENGTH, valueOfClue } from './clue-value';

const COSTS: Partial<Record<Identity, number>> = { bystander: 0.4, assassin: 8 };
const COST_OF_A_RIVAL = 1.3;
/** People read words differently from the bot, so it keeps further from the assassin than it needs to itself. */
const BERTH_OF_THE_ASSASSIN = 0.08;

export interface Clue {
  word: string;
  count: number;
  targets: number[];
}

/** The best clue of those that `isFit` accepts. */
export function chooseClue(
  associations: Associations,
  view: GameView,
  team: Team,
  isFit: (word: string) => boolean,
): Clue | undefined {
  // In Duet the partner can't return to a card on which they have met a bystander.
  const cards = uncovered(view)
    .filter(({ marks = [] }) => marks.every((side) => side === team))
    .map((card) => ({ ...card, strengths: associations.ofCard(card.word) }));
  const agents = cards.filter(({ identity }) => identity === agentOf(team));
  const others = cards.filter((card) => !agents.includes(card));
  const strengthOf = ({ strengths }: (typeof cards)[number], clue: number) =>
    strengths?.[clue] ?? UNKNOWN_STRENGTH;

  const ranked = associations.clueWords
    .map((word, clue) => {
      const hazards = others.map((card) => ({
        strength: strengthOf(card, clue) + (card.identity === 'assassin' ? BERTH_OF_THE_ASSASSIN : 0),
        cost: COSTS[card.identity ?? 'bystander'] ?? COST_OF_A_RIVAL,
      }));
      const strengths = agents.map((card) => strengthOf(card, clue)).sort((a, b) => b - a);
      return { word, clue, ...valueOfClue(strengths, hazards) };
    })
    .sort((one, other) => other.value - one.value);

  const given = new Set(view.clues.map(({ word }) => foldWord(word)));
  const chosen = ranked.find(({ word }) => !given.has(word) && isFit(word));
  if (!chosen) return undefined;
  const { word, clue, count } = chosen;
  const meant = agents.toSorted((one, other) => strengthOf(other, clue) - strengthOf(one, clue));
  return { word, count, targets: meant.slice(0, count).map(({ index }) => index) };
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

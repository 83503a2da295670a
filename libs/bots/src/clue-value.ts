// What a clue is worth, by imagining a guesser who mostly takes the card that it calls to mind most strongly.

/** How much two associations must differ before a person reliably prefers the stronger. */
const BLUR = 0.07;
/** At this strength a person sees the connection half of the time. */
const FAINT = 0.4;
/** What a card that the bot doesn't know is assumed to have with any clue. */
export const UNKNOWN_STRENGTH = 0.2;
const MOST_TARGETS = 4;
const COST_OF_A_WILD_GUESS = 0.5;
/** One more target must add this many expected agents. */
const WORTH_ADDING = 0.2;

const pullOf = (strength: number) => Math.exp((strength - FAINT) / BLUR);

export interface Weighed {
  /** The card's association with each clue word, if the bot knows the card. */
  strengths: Float32Array | undefined;
  /** Added to each of them. */
  bias: number;
}

export const strengthOf = ({ strengths }: Weighed, clue: number): number =>
  strengths?.[clue] ?? UNKNOWN_STRENGTH;

/** A hazard's `cost` is what guessing it loses, in agents. */
export function valueOfClue(clue: number, agents: Weighed[], hazards: (Weighed & { cost: number })[]) {
  let astray = 1;
  let harm = COST_OF_A_WILD_GUESS;
  for (const hazard of hazards) {
    const pull = pullOf(strengthOf(hazard, clue) + hazard.bias);
    astray += pull;
    harm += pull * hazard.cost;
  }

  let value = 0;
  let count = 0;
  let stillGuessing = 1;
  const strengths = agents.map((agent) => strengthOf(agent, clue) + agent.bias).sort((a, b) => b - a);
  for (const strength of strengths) {
    const pull = pullOf(strength);
    const gain = (stillGuessing * (pull - harm)) / (pull + astray);
    if (count === MOST_TARGETS || (count > 0 && gain < WORTH_ADDING)) break;
    value += gain;
    count += 1;
    stillGuessing *= pull / (pull + astray);
  }
  return { clue, value, count };
}

// What a clue is worth, by imagining a guesser who mostly takes the card that it calls to mind most strongly.

/** How much two associations must differ before a person reliably prefers the stronger. */
const BLUR = 0.08;
/** At this strength a person sees the connection half of the time. */
const FAINT = 0.42;
/** What a card that the bot doesn't know is assumed to have with any clue. */
export const UNKNOWN_STRENGTH = 0.2;
const MOST_TARGETS = 4;
const COST_OF_A_WILD_GUESS = 0.6;
/** One more target must add this many expected agents. */
const WORTH_ADDING = 0.25;

const pullOf = (strength: number) => Math.exp((strength - FAINT) / BLUR);

export interface Hazard {
  strength: number;
  /** What guessing it costs, in agents. */
  cost: number;
}

/** `agents` holds the clue's association with each of the team's cards, strongest first. */
export function valueOfClue(agents: number[], hazards: Hazard[]): { value: number; count: number } {
  let astray = 1;
  let harm = COST_OF_A_WILD_GUESS;
  for (const { strength, cost } of hazards) {
    const pull = pullOf(strength);
    astray += pull;
    harm += pull * cost;
  }

  let [value, count, stillGuessing] = [0, 0, 1];
  for (const strength of agents.slice(0, MOST_TARGETS)) {
    const pull = pullOf(strength);
    const gain = (stillGuessing * (pull - harm)) / (pull + astray);
    if (count > 0 && gain < WORTH_ADDING) break;
    value += gain;
    count += 1;
    stillGuessing *= pull / (pull + astray);
  }
  return { value, count };
}

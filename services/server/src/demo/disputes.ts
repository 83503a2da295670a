import type { ClueRule } from '@tradecraft/contracts';

export interface Dispute {
  rule: ClueRule;
  note: string;
  /** Borderline clues for an agent, of which the first that the referee lets through is given. */
  cluesFor(agent: string): string[];
}

const swapped = (word: string, at: number) =>
  word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);

/** The demo's bots break no rule by themselves, so its cases are staged. In the last, the clue is a fair one. */
export const DISPUTES: Dispute[] = [
  {
    rule: 'too-close',
    note: 'That is just a word on the table, misspelt.',
    cluesFor: (agent) => [swapped(agent, agent.length - 2), agent + agent.slice(-1), agent.slice(0, -1)],
  },
  {
    rule: 'letters',
    note: 'That points at how a word is spelt, and not at what it means.',
    cluesFor: (agent) => [agent.charAt(0), agent.slice(0, 2)],
  },
  { rule: 'count-hint', note: 'We think that the number is a hint in itself.', cluesFor: () => [] },
];

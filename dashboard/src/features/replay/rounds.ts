import type { ClueView, Identity, ReplayStep, Team } from '@tradecraft/contracts';

export interface Guess {
  card: number;
  identity: Identity;
}

/** A clue, and all that came of it. `first` and `last` are the numbers of moves. */
export interface Round {
  clue: ClueView;
  by?: string;
  first: number;
  last: number;
}

export const isAgentOf = (team: Team, identity: Identity) => identity === team || identity === 'agent';

export const agentsAmong = (team: Team, guesses: readonly Guess[]) =>
  guesses.filter(({ identity }) => isAgentOf(team, identity)).length;

/** In Duet a bystander leaves the card uncovered, and its `identity` is then the viewer's own key. */
export function identityMet({ view }: ReplayStep, card: number): Identity {
  const { revealed, identity } = view.cards[card] ?? {};
  return (revealed && identity) || 'bystander';
}

/** Each clue as the last of these steps knows it, so a shorter list of steps tells nothing of later ones. */
export function roundsOf(steps: readonly ReplayStep[]): Round[] {
  const clues = steps.at(-1)?.view.clues ?? [];
  const starts = steps.flatMap(({ move }, index) => (move?.type === 'give-clue' ? index : []));
  return starts.flatMap((first, number) => {
    const clue = clues[number];
    const last = (starts[number + 1] ?? steps.length) - 1;
    return clue ? { clue, by: steps[first]?.by, first, last } : [];
  });
}

const THOUGHT_ABOUT = new Set(['give-clue', 'guess', 'pass', 'timeout', 'cover-agent', 'decline-cover']);

/**
 * For each step, the milliseconds that its maker took. Pauses and reviews count against no player.
 * A record that came without times has none.
 */
export function thinkingTimes(steps: readonly ReplayStep[]): (number | undefined)[] {
  const isTimed = steps.some(({ at }) => at !== steps[0]?.at);
  let [playing, reviewing] = [0, 0];
  return steps.map(({ at, move }, index) => {
    const before = steps[index - 1];
    if (!isTimed || !before || !move) return undefined;
    const gap = Math.max(0, at - before.at);
    if (before.view.case) reviewing += gap;
    else if (!before.view.pause) playing += gap;

    let taken: number | undefined;
    if (move.type === 'rule-on-clue') [taken, reviewing] = [reviewing, 0];
    else if (THOUGHT_ABOUT.has(move.type)) [taken, playing] = [playing, 0];
    // A penalty can end the turn, and the next spymaster starts from nothing.
    if (before.view.turn?.number !== steps[index]?.view.turn?.number) playing = 0;
    return taken;
  });
}

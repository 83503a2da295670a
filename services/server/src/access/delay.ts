import type { Ruleset } from '@tradecraft/contracts';

type Delayed = Pick<Ruleset, 'spectatorDelaySeconds'>;

/** How far spectators are behind the players, in milliseconds. */
export const spectatorDelay = ({ spectatorDelaySeconds }: Delayed): number => spectatorDelaySeconds * 1000;

/** When spectators may learn of what happened at `time`. */
export const publicAt = (time: number, rules: Delayed): number => time + spectatorDelay(rules);

/** How far behind someone follows a tournament. Its staff and its entrants are not kept waiting. */
export const delayFor = (
  { moderates, plays }: { moderates: boolean; plays: boolean },
  rules: Delayed,
): number => (moderates || plays ? 0 : spectatorDelay(rules));

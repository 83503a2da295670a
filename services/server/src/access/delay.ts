import type { Ruleset } from '@tradecraft/contracts';

type Delayed = Pick<Ruleset, 'spectatorDelaySeconds'>;

/** How far spectators are behind the players, in milliseconds. */
export const spectatorDelay = ({ spectatorDelaySeconds }: Delayed): number => spectatorDelaySeconds * 1000;

/** When spectators may learn of what happened at `time`. */
export const publicAt = (time: number, rules: Delayed): number => time + spectatorDelay(rules);

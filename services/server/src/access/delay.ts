import { Ruleset } from '@tradecraft/contracts';

type Delayed = Pick<Ruleset, 'spectatorDelaySeconds'>;

/** How far spectators are behind the players, in milliseconds. */
export const spectatorDelay = ({ spectatorDelaySeconds }: Delayed): number => spectatorDelaySeconds * 1000;

/** When spectators may learn of what happened at `time`. */
export const publicAt = (time: number, rules: Delayed): number => time + spectatorDelay(rules);

/** No ruleset keeps spectators waiting for longer. */
export const LONGEST_DELAY = spectatorDelay({
  spectatorDelaySeconds: Ruleset.shape.spectatorDelaySeconds.maxValue ?? Infinity,
});

/** A tournament's staff and its entrants are not kept waiting. */
export const followsLate = ({ moderates, plays }: { moderates: boolean; plays: boolean }): boolean =>
  !moderates && !plays;

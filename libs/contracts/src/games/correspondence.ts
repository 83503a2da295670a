import { DAY_SECONDS, HOUR_SECONDS } from '../durations';
import type { Ruleset, RulesetChanges } from './ruleset';

export const LONGEST_CLOCK_SECONDS = 14 * DAY_SECONDS;

/** With an hour or more for every move, nobody is expected to stay at the table. */
export const isCorrespondence = ({ clock, clueSeconds, guessSeconds }: Ruleset): boolean =>
  clock === 'fixed' && clueSeconds >= HOUR_SECONDS && guessSeconds >= HOUR_SECONDS;

/** Every deadline of a game with that long for a move. */
export const correspondenceClocks = (seconds: number) =>
  ({
    clock: 'fixed',
    firstClueSeconds: seconds,
    clueSeconds: seconds,
    guessSeconds: seconds,
    coverSeconds: seconds,
    // A question runs within the clue clock, and must leave time to think of another clue.
    caseSeconds: Math.ceil(seconds / 2),
    absenceSeconds: null,
  }) satisfies RulesetChanges;

/** Changes that turn a live game into correspondence bring along the deadlines that they don't name. */
export function changeRules(rules: Ruleset, changes?: RulesetChanges): Ruleset {
  const changed = { ...rules, ...changes };
  if (isCorrespondence(rules) || !isCorrespondence(changed)) return changed;
  const { clueSeconds, guessSeconds } = changed;
  return { ...rules, ...correspondenceClocks(clueSeconds), guessSeconds, ...changes };
}

/** What a game can be waiting for from someone at its table. */
export const DUTIES = ['clue', 'guess', 'cover', 'challenge', 'question'] as const;
export type Duty = (typeof DUTIES)[number];

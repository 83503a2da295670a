import type { Ruleset } from './ruleset';

/** A question ends this long before the clue clock, so that a clue that is turned down can be replaced. */
export const QUESTION_MARGIN_MS = 15_000;

export const CASUAL_RULES: Ruleset = {
  referee: 'advise',
  allow: [],
  clock: 'off',
  firstClueSeconds: 180,
  clueSeconds: 120,
  guessSeconds: 120,
  hourglassSeconds: 60,
  timeoutsToAbandon: 4,
  penalty: 'cover',
  failedChallenges: 2,
  caseSeconds: 60,
  coverSeconds: null,
  guessDelaySeconds: 0,
  absenceSeconds: null,
  appealHours: null,
  spectatorDelaySeconds: 0,
  duetTurns: 9,
};

export const LEAGUE_RULES: Ruleset = {
  ...CASUAL_RULES,
  clock: 'fixed',
  caseSeconds: 180,
  coverSeconds: 30,
  absenceSeconds: 120,
  appealHours: 24,
};

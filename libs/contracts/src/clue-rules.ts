export const CLUE_RULES = [
  'table-word',
  'form',
  'part',
  'translation',
  'foreign-word',
  'letters',
  'position',
  'count-hint',
  'one-word',
  'too-close',
] as const;
export type ClueRule = (typeof CLUE_RULES)[number];

/** What a ruleset can permit beyond the standard rules. All are off by default. */
export const ALLOWANCES = ['compounds', 'names', 'acronyms', 'sound-alikes', 'rhymes'] as const;
export type Allowance = (typeof ALLOWANCES)[number];

export const VERDICTS = ['valid', 'doubtful', 'invalid'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const MAX_CLUE_LENGTH = 40;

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

export const CLUE_RULE_TEXTS: Record<ClueRule, { title: string; text: string }> = {
  'table-word': {
    title: 'Word on the table',
    text: 'A clue may not be an uncovered word, in any case or sense.',
  },
  form: {
    title: 'Form of a word',
    text: 'A clue may not be a form of an uncovered word: no BROKEN with BREAK.',
  },
  part: {
    title: 'Part of a compound',
    text: 'A clue may not be part of an uncovered compound, contain an uncovered word, or share a part with one.',
  },
  translation: { title: 'Translation', text: 'A clue may not be an uncovered word in another language.' },
  'foreign-word': {
    title: 'Foreign word',
    text: 'A clue must be a word used in the language of the game. Loanwords such as STRUDEL are fine.',
  },
  letters: { title: 'About letters', text: 'A clue must be about meaning, not about the letters in a word.' },
  position: { title: 'About position', text: 'A clue may not point at a place in the grid.' },
  'count-hint': {
    title: 'Count as a hint',
    text: 'The count says how many cards. It may not be a hint in itself.',
  },
  'one-word': {
    title: 'More than one word',
    text: 'A clue is one word: not several, and not an invented compound.',
  },
  'too-close': {
    title: 'Too close',
    text: 'A clue may not be a near-spelling or sound-alike that just hands a word over.',
  },
};

/** What a ruleset can permit beyond the standard rules. All are off by default. */
export const ALLOWANCES = ['compounds', 'names', 'acronyms', 'sound-alikes', 'rhymes'] as const;
export type Allowance = (typeof ALLOWANCES)[number];

export const VERDICTS = ['valid', 'doubtful', 'invalid'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const MAX_CLUE_LENGTH = 40;

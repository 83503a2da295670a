import type { Allowance, ClueRule, Message, Verdict } from '@tradecraft/contracts';

/** One entry a concept: its words by language code. */
export type Glossary = ReadonlyArray<Partial<Record<string, readonly string[]>>>;

export interface RefereeOptions {
  glossary?: Glossary;
  /** Where FreeDict's dictd files are looked for. The default is /usr/share/dictd. */
  dictionaryFolders?: readonly string[];
}

export interface Precedent {
  clue: string;
  word: string;
  verdict: 'allowed' | 'banned';
  rule?: ClueRule;
}

export interface ClueQuestion {
  clue: string;
  /** The uncovered words. */
  board: readonly string[];
  /** A BCP 47 tag. The default is English. */
  language?: string;
  allow?: readonly Allowance[];
  precedents?: readonly Precedent[];
  /** The width of the grid, 5 by default. */
  columns?: number;
}

export interface Finding {
  rule: ClueRule;
  verdict: Exclude<Verdict, 'valid'>;
  word?: string;
  /** The index of `word` in the board that was given. */
  card?: number;
  message: Message;
  /** `message`, in English. */
  reason: string;
}

export interface Judgement {
  verdict: Verdict;
  /** The gravest first, and at most one for each card. */
  findings: Finding[];
}

export interface Referee {
  check(question: ClueQuestion): Judgement;
  /** Whether one word is, or may be, a form or a part of the other. */
  related(a: string, b: string, language?: string): boolean;
}

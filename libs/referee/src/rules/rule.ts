import type { Allowance, Message } from '@tradecraft/contracts';
import type { Term } from '../term';
import type { Finding } from '../types';

/** A finding before it is pinned to a card. */
export type Objection = Pick<Finding, 'rule' | 'verdict' | 'message'>;

export interface Table {
  cards: readonly Term[];
  allow: readonly Allowance[];
  columns: number;
}

export const doubtful = (rule: Objection['rule'], message: Message): Objection => ({
  rule,
  verdict: 'doubtful',
  message,
});
export const invalid = (rule: Objection['rule'], message: Message): Objection => ({
  rule,
  verdict: 'invalid',
  message,
});

export const named = ({ folded, language }: Term): string =>
  language === 'tr' ? folded.toLocaleUpperCase('tr') : folded.toUpperCase();

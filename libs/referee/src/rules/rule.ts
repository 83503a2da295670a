import type { Allowance } from '@tradecraft/contracts';
import type { Term } from '../term';
import type { Finding } from '../types';

/** A finding before it is pinned to a card. */
export type Objection = Pick<Finding, 'rule' | 'verdict' | 'reason'>;

export interface Table {
  cards: readonly Term[];
  allow: readonly Allowance[];
  columns: number;
}

export const doubtful = (rule: Objection['rule'], reason: string): Objection => ({
  rule,
  verdict: 'doubtful',
  reason,
});
export const invalid = (rule: Objection['rule'], reason: string): Objection => ({
  rule,
  verdict: 'invalid',
  reason,
});

export const named = (term: Term): string => term.folded.toUpperCase();

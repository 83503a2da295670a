import { explainIssue, LIMITS, type Message, message } from '@tradecraft/contracts';
import type { z } from 'zod';

/** In Unicode mode a whole pair is one character, so this finds only the halves. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

/** Finds what no schema should have to think of: text that Postgres can't store, and nesting without end. */
export function inputFault(value: unknown, depth = 0): Message | undefined {
  if (typeof value === 'string' && UNSTORABLE.test(value)) return message('refusal.request.unstorable');
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth >= LIMITS.nesting) return message('refusal.request.nested', { levels: LIMITS.nesting });
  for (const [key, inner] of Object.entries(value)) {
    const fault = inputFault(key) ?? inputFault(inner, depth + 1);
    if (fault) return fault;
  }
  return undefined;
}

const MOST_ISSUES_TOLD = 3;

export function explainIssues(issues: readonly z.core.$ZodIssue[]): Message {
  const told = issues.slice(0, MOST_ISSUES_TOLD).map(explainIssue);
  return told.reduceRight((rest, first) => message('refusal.request.several', { first, rest }));
}

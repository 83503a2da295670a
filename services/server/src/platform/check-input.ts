import { LIMITS, message } from '@tradecraft/contracts';
import { badRequest } from './refusal';

/** In Unicode mode a whole pair is one character, so this finds only the halves. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

/** Refuses what no schema should have to think of: text that Postgres can't store, and nesting without end. */
export function checkInput(value: unknown, depth = 0): void {
  if (typeof value === 'string' && UNSTORABLE.test(value))
    throw badRequest(message('refusal.request.unstorable'));
  if (typeof value !== 'object' || value === null) return;
  if (depth >= LIMITS.nesting)
    throw badRequest(message('refusal.request.nested', { levels: LIMITS.nesting }));
  for (const [key, inner] of Object.entries(value)) {
    checkInput(key);
    checkInput(inner, depth + 1);
  }
}

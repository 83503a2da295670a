import { LIMITS } from '@tradecraft/contracts';
import { Refusal } from './refusal';

/** In Unicode mode a whole pair is one character, so this finds only the halves. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

const refuse = (detail: string) => new Refusal(400, 'bad-request', detail);

/** Refuses what no schema should have to think of: text that Postgres can't store, and nesting without end. */
export function checkInput(value: unknown, depth = 0): void {
  if (typeof value === 'string' && UNSTORABLE.test(value))
    throw refuse('Text may not hold a NUL character or half of a surrogate pair.');
  if (typeof value !== 'object' || value === null) return;
  if (depth >= LIMITS.nesting) throw refuse(`JSON may be nested at most ${LIMITS.nesting} levels deep.`);
  for (const [key, inner] of Object.entries(value)) {
    checkInput(key);
    checkInput(inner, depth + 1);
  }
}

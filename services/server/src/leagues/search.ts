import { foldWord } from '@tradecraft/words';
import { sql } from 'kysely';

export const named = (name: string) => ({ name, name_key: foldWord(name) });

/** A search is plain text: `%` and `_` in it match themselves. */
export const nameHas = (search = '') => sql<boolean>`strpos(name_key, ${foldWord(search)}) > 0`;

export function matcher(search = ''): (...names: string[]) => boolean {
  const folded = foldWord(search);
  return (...names) => folded === '' || names.some((name) => foldWord(name).includes(folded));
}

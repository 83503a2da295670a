import { foldWord } from '@tradecraft/words';
import { contains } from '../platform/search';

export { matcher } from '../platform/search';

/** A name, with the key that sorts it and keeps it unique. */
export const named = (name: string) => ({ name, name_key: foldWord(name) });

export const nameHas = (search?: string) => contains('name', search);

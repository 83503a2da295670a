import { foldWord } from '@tradecraft/words';

/** A name, with the key that sorts it and keeps it unique. */
export const named = (name: string) => ({ name, name_key: foldWord(name) });

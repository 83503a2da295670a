import { foldWord } from '@tradecraft/words';

/** Accents, once they are apart from their letters, and characters that can't be seen. Postgres reads it too. */
export const UNSEARCHED = String.raw`[\u0300-\u036f]|[\ufe00-\ufe0f]|[\u00ad\u200b-\u200f\u2060]`;

/** Letters that Unicode doesn't take apart, as they are typed on a keyboard without them. */
export const PLAIN_LETTERS: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ŧ: 't',
  ı: 'i',
  ς: 'σ',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ß: 'ss',
  ẞ: 'ss',
  '’': "'",
};

/** The form in which text is searched: "Björn", "BJØRN" and "bjorn" have the same. */
export function searchKey(text: string): string {
  const bare = foldWord(text.normalize('NFKD').replace(new RegExp(UNSEARCHED, 'g'), ''));
  return [...bare.normalize('NFKD')].map((letter) => PLAIN_LETTERS[letter] ?? letter).join('');
}

/** Whether any of these texts holds the search. */
export function matcher(search = ''): (...texts: string[]) => boolean {
  const key = searchKey(search);
  return (...texts) => key === '' || texts.some((text) => searchKey(text).includes(key));
}

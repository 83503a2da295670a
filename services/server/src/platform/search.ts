import { foldWord } from '@tradecraft/words';
import { sql, type Expression, type RawBuilder } from 'kysely';

/** Accents, once they are apart from their letters, and characters that can't be seen. Postgres reads it too. */
const UNSEEN = String.raw`[\u0300-\u036f]|[\ufe00-\ufe0f]|[\u00ad\u200b-\u200f\u2060]`;

/** Letters that Unicode doesn't take apart, as they are typed on a keyboard without them. */
const PLAIN: Record<string, string> = {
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
  const bare = foldWord(text.normalize('NFKD').replace(new RegExp(UNSEEN, 'g'), ''));
  return [...bare.normalize('NFKD')].map((letter) => PLAIN[letter] ?? letter).join('');
}

/** Whether any of these texts holds the search. */
export function matcher(search = ''): (...texts: string[]) => boolean {
  const key = searchKey(search);
  return (...texts) => key === '' || texts.some((text) => searchKey(text).includes(key));
}

/** Each character that stands for some of the key's letters, with those letters. */
function spellingsIn(key: string): [character: string, plain: string][] {
  const special = Object.keys(PLAIN).filter((letter) =>
    [...searchKey(letter)].some((one) => key.includes(one)),
  );
  const characters = new Set([...key, ...special].flatMap((letter) => [letter, letter.toUpperCase()]));
  return [...characters]
    .filter((character) => [...character].length === 1)
    .map((character): [string, string] => [character, searchKey(character)])
    .filter(([character, plain]) => plain !== '' && plain !== character);
}

/**
 * `matcher` in SQL, for text as it was stored. `%` and `_` match themselves.
 * It needs no extension and no locale: `lower` folds only ASCII in some, so Postgres is told which letters to fold.
 */
export function contains(column: string | Expression<unknown>, search = ''): RawBuilder<boolean> {
  const key = searchKey(search);
  if (key === '') return sql`true`;
  const text = typeof column === 'string' ? sql.ref(column) : column;
  const folded = spellingsIn(key).reduce(
    (inner, [character, plain]) => sql`replace(${inner}, ${character}, ${plain})`,
    sql`regexp_replace(normalize(${text}, nfkd), ${UNSEEN}, '', 'g')`,
  );
  return sql`strpos(${folded}, ${key}) > 0`;
}

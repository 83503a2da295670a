import { PLAIN_LETTERS, searchKey, UNSEARCHED } from '@tradecraft/contracts';
import { sql, type Expression, type RawBuilder } from 'kysely';

/** Each character that stands for some of the key's letters, with those letters. */
function spellingsIn(key: string): [character: string, plain: string][] {
  const special = Object.keys(PLAIN_LETTERS).filter((letter) =>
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
    sql`regexp_replace(normalize(${text}, nfkd), ${UNSEARCHED}, '', 'g')`,
  );
  return sql`strpos(${folded}, ${key}) > 0`;
}

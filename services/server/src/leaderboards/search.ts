import { tidyText } from '@tradecraft/words';
import { sql } from 'kysely';

const escaped = (character: string) => `\\U${character.codePointAt(0)?.toString(16).padStart(8, '0')}`;

function inEitherCase(character: string): string {
  const cases = [character, character.toLowerCase(), character.toUpperCase()];
  return `[${cases
    .filter((one) => [...one].length === 1)
    .map(escaped)
    .join('')}]`;
}

/** Plain text, in any case. Postgres folds only ASCII in some locales, so both cases are spelled out for it. */
export function contains(column: string, search = '') {
  const pattern = [...tidyText(search)].map(inEitherCase).join('');
  return pattern ? sql<boolean>`${sql.ref(column)} ~ ${pattern}` : sql<boolean>`true`;
}

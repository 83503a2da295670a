import { Lexicon } from './languages/lexicon';
import { sortedTable } from './sorted-table';

const LEXICONS = new Map(
  Object.entries({ de: 'german', es: 'spanish', fr: 'french' }).map(([language, name]) => [
    language,
    new Lexicon(language, sortedTable(new URL(`../data/${name}-lexicon.tsv.gz`, import.meta.url))),
  ]),
);

/** The lexicon of a language other than English, if one ships. It is read when it is first asked about a word. */
export const lexiconOf = (language: string): Lexicon | undefined => LEXICONS.get(language);

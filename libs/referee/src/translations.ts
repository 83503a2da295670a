import { foldWord } from '@tradecraft/words';
import { sortedTable } from './sorted-table';
import { languageOf, withoutAccents } from './spelling';
import type { Glossary } from './types';

/** One thing that a word means in another language. */
export interface Translation {
  /** The language in which the word has this meaning. */
  from: string;
  /** The meaning, as a `translationKey`. */
  meaning: string;
  /** In the built-in table: whether this is the word's `main` meaning, a `sure` one, or a `likely` one that may only be near it. */
  standing?: 'main' | 'sure' | 'likely';
}

/** What a word of any other language means in the language `into`. */
export type Translator = (word: string, into: string) => Translation[];

/** People leave out accents and hyphens when they type another language. */
export const translationKey = (word: string): string =>
  withoutAccents(foldWord(word)).replace(/[\s'’-]/g, '');

const meaningsOf = sortedTable(new URL('../data/translations.tsv.gz', import.meta.url));

/** What French, German and Spanish words mean in English, by the table that ships. */
export const builtInTranslator: Translator = (word, into) => {
  if (into !== 'en') return [];
  return (meaningsOf(translationKey(word)) ?? []).map((sense) => {
    const [from = '', meaning = '', mark] = sense.split(' ');
    return { from, meaning, standing: mark === '!' ? 'main' : mark === '?' ? 'likely' : 'sure' };
  });
};

export function glossaryTranslator(glossary: Glossary): Translator {
  let index: Map<string, { from: string; concept: [language: string, key: string][] }[]> | undefined;

  function buildIndex(): NonNullable<typeof index> {
    const built: NonNullable<typeof index> = new Map();
    for (const entry of glossary) {
      const concept = Object.entries(entry).flatMap(([tag, words = []]) =>
        words.map((word): [string, string] => [languageOf(tag), translationKey(word)]),
      );
      for (const [from, key] of concept) built.set(key, [...(built.get(key) ?? []), { from, concept }]);
    }
    return built;
  }

  return (word, into) =>
    ((index ??= buildIndex()).get(translationKey(word)) ?? [])
      .filter(({ from }) => from !== into)
      .flatMap(({ from, concept }) =>
        concept.filter(([language]) => language === into).map(([, meaning]) => ({ from, meaning })),
      );
}

import { foldWord } from '@tradecraft/words';
import { languageOf, withoutAccents } from './spelling';
import type { Glossary } from './types';

/** One thing that a word means in another language. */
export interface Translation {
  /** The language in which the word has this meaning. */
  from: string;
  /** The meaning, as a `translationKey`. */
  meaning: string;
}

/** What a word of any other language means in the language `into`. */
export type Translator = (word: string, into: string) => Translation[];

/** People leave out accents and hyphens when they type another language. */
export const translationKey = (word: string): string =>
  withoutAccents(foldWord(word)).replace(/[\s'’-]/g, '');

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

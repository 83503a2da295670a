import { LRUCache } from 'lru-cache';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { translationKey, type Translation, type Translator } from '../translations';
import { openDictionary } from './dictionary';

const INDEX_FILE = /^(?:freedict-)?([a-z]{3})-([a-z]{3})\.index$/;
const CACHED_WORDS = 5000;

interface Dictionary {
  path: string;
  from: string;
  into: string;
  meaningsOf?: (headword: string) => string[];
}

/** FreeDict names a language by three letters, and BCP 47 by two where it can. */
const shortCode = (code: string): string => new Intl.Locale(code).language;

/** A dictionary is an extra: one that can't be read is reported, and play goes on without it. */
function warn(path: string, error: unknown): [] {
  const cause = error instanceof Error ? error.message : String(error);
  process.emitWarning(`The referee can't read ${path}, and goes on without it: ${cause}`);
  return [];
}

function dictionariesIn(folder: string): Dictionary[] {
  if (!existsSync(folder)) return [];
  try {
    return readdirSync(folder).flatMap((file) => {
      const [, from, into] = INDEX_FILE.exec(file) ?? [];
      if (!from || !into) return [];
      return [
        { path: join(folder, file.replace(/\.index$/, '')), from: shortCode(from), into: shortCode(into) },
      ];
    });
  } catch (error) {
    return warn(folder, error);
  }
}

function consult(dictionary: Dictionary, word: string): Translation[] {
  try {
    const meaningsOf = (dictionary.meaningsOf ??= openDictionary(dictionary.path));
    // Folding has turned ß into ss, and an index keeps neither hyphens nor apostrophes.
    const headword = word.replace(/['’-]/g, '');
    return [...new Set([headword, headword.replaceAll('ss', 'ß')])]
      .flatMap(meaningsOf)
      .map((meaning) => ({ from: dictionary.from, meaning: translationKey(meaning) }));
  } catch (error) {
    dictionary.meaningsOf = () => [];
    return warn(dictionary.path, error);
  }
}

export function freeDictTranslator(folders: readonly string[]): Translator {
  const dictionaries = folders.flatMap(dictionariesIn);
  if (dictionaries.length === 0) return () => [];
  const cache = new LRUCache<string, Translation[]>({ max: CACHED_WORDS });
  return (word, into) => {
    const key = `${into} ${word}`;
    const translations =
      cache.get(key) ??
      dictionaries
        .filter((dictionary) => dictionary.into === into)
        .flatMap((dictionary) => consult(dictionary, word));
    cache.set(key, translations);
    return translations;
  };
}

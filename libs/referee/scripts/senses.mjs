import { addTo } from './tables.mjs';
import { readSynsets } from './wordnet.mjs';

/** @typedef {ReturnType<typeof readSenses>} Senses */

/** What WordNet says of two words together. */
export function readSenses() {
  const synsets = readSynsets();
  /** @type {Map<string, Set<string>>} */
  const close = new Map();
  /** @type {Map<string, Set<string>>} */
  const derived = new Map();
  for (const { words, pointers, definition } of synsets.values()) {
    const neighbours = pointers.flatMap(({ target }) => synsets.get(target)?.words ?? []);
    const context = [...words, ...neighbours, ...definition.split(/[^a-z]+/i)];
    for (const word of words)
      for (const other of context) addTo(close, word.toLowerCase(), other.toLowerCase());
    for (const { symbol, target, from, to } of pointers) {
      if (symbol === '+') addTo(derived, words[from - 1] ?? '', synsets.get(target)?.words[to - 1] ?? '');
    }
  }
  /** @param {Map<string, Set<string>>} links @returns {(a: string, b: string) => boolean} */
  const eitherWay = (links) => (a, b) => Boolean(links.get(a)?.has(b) || links.get(b)?.has(a));
  return {
    /** They share a sense, have senses that are linked, or one is used to define the other. */
    areClose: eitherWay(close),
    areDerived: eitherWay(derived),
    isWord: (word = '') => close.has(word),
  };
}

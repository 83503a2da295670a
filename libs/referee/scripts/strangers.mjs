import { keyOf, writeTable } from './tables.mjs';

const LEAST_LANGUAGES = 3;
const SHORTEST_ROOT = 3;
const LONGEST_AFFIX = 5;

/** Whether anything of a root's translation shows in a word's. @param {string} translation @param {string} ofRoot */
const shows = (translation, ofRoot) =>
  /\p{sc=Han}/u.test(ofRoot)
    ? (ofRoot.match(/\p{sc=Han}/gu) ?? []).some((character) => translation.includes(character))
    : translation.includes(ofRoot.slice(0, ofRoot.length > 5 ? 4 : 3));

/** What a word could be made from by one affix. @param {string} word */
function* rootsIn(word) {
  for (let affix = 1; affix <= Math.min(LONGEST_AFFIX, word.length - SHORTEST_ROOT); affix++) {
    yield* [word.slice(affix), word.slice(0, -affix), `${word.slice(0, -affix)}e`];
  }
}

/**
 * Writes the words that only seem to come from another: no language's word for SHOULDER has its word for SHOULD in it.
 * @param {string[]} words
 * @param {Map<string, Set<string>>[]} dictionaries From English, one for each language.
 * @param {import('./senses.mjs').Senses} senses
 */
export function writeStrangers(words, dictionaries, senses) {
  /** @param {string} word @param {string} root */
  function areStrangers(word, root) {
    const known = dictionaries
      .map((dictionary) =>
        [word, root].map((one) => [...(dictionary.get(one) ?? [])].map((text) => keyOf(text.toLowerCase()))),
      )
      .filter((both) => both.every((translations) => translations.length > 0));
    return (
      known.length >= LEAST_LANGUAGES &&
      !senses.areClose(word, root) &&
      !known.some(([ofWord = [], ofRoot = []]) => ofWord.some((a) => ofRoot.some((b) => shows(a, b))))
    );
  }
  const rows = words.map((word) => [
    word,
    ...new Set([...rootsIn(word)].filter((root) => areStrangers(word, root))),
  ]);
  writeTable(
    'english-strangers.tsv.gz',
    rows.filter((row) => row.length > 1).map((row) => row.join('\t')),
  );
}

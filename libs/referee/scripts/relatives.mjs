import { isBorrowed, isOneSyllable, isSoundChange, keepsStem, sharedStart } from './resemblance.mjs';
import { addTo, keyOf, writeTable } from './tables.mjs';

const SHARED_STEM = 4;

/** @param {string} a @param {string} b */
function shareStem(a, b) {
  if (/^\p{sc=Han}/u.test(a)) return a[0] === b[0];
  return sharedStart(a, b) >= Math.max(3, Math.min(SHARED_STEM, a.length - 1, b.length - 1));
}

/** Every two words that start with the same so many letters. @param {string[]} words @param {number} letters */
function* pairsOf(words, letters) {
  /** @type {Map<string, Set<string>>} */
  const groups = new Map();
  for (const word of words) addTo(groups, word.slice(0, letters), word);
  for (const group of groups.values()) {
    for (const word of group) for (const root of group) if (word !== root) yield { word, root };
  }
}

/**
 * Writes the pairs of English words that look related, and whose translations are related too:
 * LIFE and LIVE are ELÄMÄ and ELÄÄ in Finnish, and ŻYCIE and ŻYĆ in Polish.
 * @param {string[]} words
 * @param {Map<string, Set<string>>[]} dictionaries From English, one for each language.
 * @param {import('./senses.mjs').Senses} senses
 */
export function writeRelatives(words, dictionaries, senses) {
  /** @param {string} word @param {Map<string, Set<string>>} dictionary */
  const ownWords = (word, dictionary) =>
    [...(dictionary.get(word) ?? [])]
      .map((translation) => keyOf(translation.toLowerCase()))
      .filter((translation) => !translation.includes(' ') && !isBorrowed(translation, word));

  /** Words with the same translation are mere synonyms, and fair clues to each other. @param {string} word @param {string} root */
  const languagesRelating = (word, root) =>
    dictionaries.filter((dictionary) => {
      const [ofWord, ofRoot] = [ownWords(word, dictionary), ownWords(root, dictionary)];
      return ofWord.some((a) => !ofRoot.includes(a) && ofRoot.some((b) => shareStem(a, b)));
    }).length;

  /** @type {Map<string, Set<string>>} */
  const relatives = new Map();
  /** @param {string} word @param {string} root @param {number} leastIfClose @param {number} leastOtherwise */
  function consider(word, root, leastIfClose, leastOtherwise) {
    const least = senses.areClose(word, root) ? leastIfClose : leastOtherwise;
    if (!senses.areDerived(word, root) && languagesRelating(word, root) < least) return;
    addTo(relatives, word, root);
    addTo(relatives, root, word);
  }
  for (const { word, root } of pairsOf(words, SHARED_STEM)) {
    if (root.length <= word.length && keepsStem(word, root)) consider(word, root, 1, 3);
  }
  // Short words look alike by chance more often than long ones.
  for (const { word, root } of pairsOf(words.filter(isOneSyllable), 1)) {
    if (isSoundChange(word, root)) consider(word, root, 2, 4);
  }
  writeTable(
    'english-relatives.tsv.gz',
    [...relatives].map(([word, others]) => [word, ...others].join('\t')),
  );
}

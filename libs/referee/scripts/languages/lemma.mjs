/**
 * A dictionary word with its inflections. The classes are those of src/languages/lexicon.ts.
 * @typedef {{ word: string, wordClass: string, gender?: string, forms: string[] }} Lemma
 */

/** Reads "lemma form form, lemma form". @param {string} list @returns {Lemma[]} */
export const closedClass = (list) =>
  list.split(',').map((family) => {
    const [word = '', ...forms] = family.trim().split(' ');
    return { word, wordClass: 'w', forms };
  });

/**
 * A spelling dictionary lists irregular forms as words of their own. This leaves them to the lemmas that have them.
 * @param {Lemma[]} lemmas @param {string[]} irregular
 */
export function withoutStrays(lemmas, irregular) {
  const strays = new Set(irregular);
  return lemmas.filter(
    ({ word, wordClass, forms }) => wordClass !== 'w' || forms.length > 0 || !strays.has(word),
  );
}

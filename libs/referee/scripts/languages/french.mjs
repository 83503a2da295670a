import { join } from 'node:path';
import { readHunspell } from './hunspell.mjs';
import { closedClass, withoutStrays } from './lemma.mjs';

// The dictionary lists these forms as words of their own.
const IRREGULAR = `ce cet cette ces, tout toute tous toutes, mon ma mes, ton ta tes, son sa ses, notre nos, votre vos,
  celui celle ceux celles, œil yeux, ciel cieux, aïeul aïeux, monsieur messieurs, madame mesdames,
  mademoiselle mesdemoiselles, beau bel, nouveau nouvel, vieux vieil, fou fol, mou mol`;

/** @param {string} modules @returns {import('./lemma.mjs').Lemma[]} */
export function french(modules) {
  const { entries, affixed, isPrefix } = readHunspell(join(modules, 'dictionary-fr'));
  const lemmas = entries.map(({ word, flags }) => {
    // The prefixes are elisions and units of measure.
    const suffixes = flags.filter((flag) => !isPrefix(flag) && /^\p{L}/u.test(flag));
    const has = (/** @type {RegExp} */ kind) => suffixes.some((flag) => kind.test(flag));
    const wordClass = has(/^[a-z]/) ? 'v' : has(/^[FGW]/) ? 'a' : suffixes.length > 0 ? 'n' : 'w';
    return { word, wordClass, forms: affixed(word, suffixes).map((form) => form.word) };
  });
  const closed = closedClass(IRREGULAR);
  return withoutStrays(
    [...lemmas, ...closed],
    closed.flatMap(({ forms }) => forms),
  );
}

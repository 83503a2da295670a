// Packs lemmas into the table that src/languages/lexicon.ts reads and describes.
import { sharedStart } from '../resemblance.mjs';
import { addTo, keyOf, spellingOf } from '../tables.mjs';

/** @typedef {import('./lemma.mjs').Lemma} Lemma */

// A change that fewer words make is cheaper to list under each form.
const LEAST_USES = 4;
const LONGEST_ENDING = 12;

const isSpelt = (word = '') => /^[a-z]+$/.test(keyOf(word));
const id = (/** @type {number} */ number) => number.toString(36);

/** One lemma for each word and class, spelt as the referee spells it. @param {Lemma[]} lemmas */
function merged(lemmas) {
  /** @type {Map<string, Omit<Lemma, 'forms'> & { forms: Set<string> }>} */
  const byName = new Map();
  for (const lemma of lemmas) {
    const word = spellingOf(lemma.word);
    const name = `${word} ${lemma.wordClass}`;
    const known = byName.get(name) ?? { ...lemma, word, forms: new Set() };
    for (const form of lemma.forms) known.forms.add(spellingOf(form));
    known.forms.delete(word);
    if (isSpelt(word)) byName.set(name, known);
  }
  return [...byName.values()];
}

/** What is taken off a word, and what is put on, to make a form. @param {string} word @param {string} form */
function changeOf(word, form) {
  const kept = sharedStart(word, form);
  return `${word.slice(kept)} ${form.slice(kept)}`;
}

/**
 * @param {Lemma[]} listed
 * @param {Set<string>} common The commonest words, which may be missing from the lemmas.
 * @param {RegExp} participle What the language's participles look like.
 */
export function packLexicon(listed, common, participle) {
  const known = new Set(listed.flatMap(({ word, forms }) => [word, ...forms]).map(spellingOf));
  const missing = [...common].filter((word) => !known.has(word));
  const lemmas = merged([...listed, ...missing.map((word) => ({ word, wordClass: 'w', forms: [] }))]);
  /** @type {Map<string, number>} */
  const uses = new Map();
  /** @type {Set<string>} */
  const participles = new Set();
  for (const { word, wordClass, forms } of lemmas) {
    for (const form of forms) {
      const change = changeOf(word, form);
      uses.set(change, (uses.get(change) ?? 0) + 1);
      if (wordClass === 'v' && participle.test(form)) participles.add(form);
    }
  }

  /** @type {Map<string, Set<string>>} */
  const rows = new Map();
  /** @type {Map<string, string>} */
  const changes = new Map();
  for (const [change, count] of uses) {
    const ending = keyOf(change.split(' ')[1] ?? '');
    if (count < LEAST_USES || ending.length > LONGEST_ENDING || !/^[a-z]*$/.test(ending)) continue;
    addTo(rows, `-${ending}`, `${change} ${id(changes.size)}`);
    changes.set(change, id(changes.size));
  }

  /** @type {Map<string, string>} */
  const paradigms = new Map();
  /** @param {string} word @param {string[]} fields */
  const list = (word, fields) =>
    addTo(rows, keyOf(word), [word === keyOf(word) ? '' : word, ...fields].join(' '));
  for (const { word, wordClass: given, gender = '', forms } of lemmas) {
    const wordClass = given === 'a' && participles.has(word) ? 'p' : given;
    const marks = wordClass + gender + (common.has(word) ? '*' : '');
    const regular = [];
    for (const form of forms) {
      const change = changes.get(changeOf(word, form));
      if (change) regular.push(change);
      else if (isSpelt(form)) list(form, [marks, '', word]);
    }
    const paradigm = regular.sort().join('\t');
    if (!paradigms.has(paradigm)) paradigms.set(paradigm, id(paradigms.size));
    list(word, [marks, paradigms.get(paradigm) ?? '']);
  }
  return [
    ...[...paradigms].map(([paradigm, name]) => `#${name}\t${paradigm}`),
    ...[...rows].map(([key, fields]) => [key, ...fields].join('\t')),
  ];
}

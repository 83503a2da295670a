// How words may resemble each other. Many do by chance, so each of these takes other evidence too.

/** A word's consonants, with those that alternate made alike. @param {string} word */
const frameOf = (word) =>
  word
    .replace(/ce$/, 's')
    .replace(/t?ch$|ck$/, 'k')
    .replace(/(?<=.)ve$/, 'f')
    .replace(/(?<=.)(gh|[aeiou]w|[aeiouy])/g, '')
    .replace(/(.)\1/g, '$1');

export const isOneSyllable = (word = '') => word.replace(/e$/, '').match(/[aeiouy]+/g)?.length === 1;

/** English once made words by changing a sound, as in FOOD and FEED, and by adding T or TH. @param {string} word @param {string} root */
export function isSoundChange(word, root) {
  const frame = frameOf(root);
  return (frame.length > 1 ? ['', 't', 'th'] : ['th']).some((ending) => frameOf(word) === frame + ending);
}

/** @param {string} a @param {string} b */
export function sharedStart(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Whether a word starts with nearly all of a shorter one: FLAMMABLE and FLAME. @param {string} word @param {string} root */
export function keepsStem(word, root) {
  const shared = sharedStart(word, root);
  return shared >= 4 && shared >= root.length - (shared > 4 ? 2 : 1);
}

// Consonants that a borrowed word may swap, in Latin, Cyrillic and Greek letters.
const ALIKE = 'bбβ pпπ dдδ tтτθ gгγ ckqszxhкцчсзхшκχσςζξ fvwфвφ lлλł mмμ nнν rрρ'.split(' ');

const consonantsOf = (word = '') =>
  [...word.replace('ph', 'f').replace(/(?<=[tcs])h/, '')]
    .map((letter) => ALIKE.find((letters) => letters.includes(letter))?.[0] ?? '')
    .join('')
    .replace(/(.)\1/g, '$1');

/** Whether a translation is merely the English word, borrowed or shared. @param {string} translation @param {string} word */
export const isBorrowed = (translation, word) =>
  /^\p{sc=Katakana}/u.test(translation) ||
  consonantsOf(translation).startsWith(consonantsOf(word).slice(0, 2));

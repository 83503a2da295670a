import { isA, isListed, lookUp, type Entry } from '../lexicon';
import { link, type Links } from '../morphology';

const ESTABLISHED_COUNT = 100;
const SHORT_SYLLABLE = /^(?:[^aeiouy]|qu|^y)*[aeiou][^aeiouwxy]$/;

/** How a word can have been spelt before an ending was added: RUNN-ING, BAK-ER, HAPPI-NESS. */
export function spellingsBefore(stem: string, ending: string): string[] {
  const beforeVowel = /^[aeiouy]/.test(ending);
  // CAR-ED would have been CARRED.
  const spellings = beforeVowel && SHORT_SYLLABLE.test(stem) ? [] : [stem];
  if (beforeVowel) spellings.push(`${stem}e`);
  if (beforeVowel && /([^aeiou])\1$|ick$/.test(stem)) spellings.push(stem.slice(0, -1));
  if (stem.endsWith('i')) spellings.push(`${stem.slice(0, -1)}y`);
  return spellings;
}

const ENDINGS: [ending: string, classes: string][] = [
  ['ed', 'v'],
  ['ing', 'v'],
  ['er', 'a'],
  ['est', 'a'],
];

const PLURALS: [plural: RegExp, singular: string][] = [
  [/(?<=[^s])s$/, ''],
  [/(?<=[sxzo]|[cs]h)es$/, ''],
  [/(?<=([sz]))\1es$/, ''],
  [/ies$/, 'y'],
  [/(?<=..)men$/, 'man'],
];

/** Whether the dictionary ties two words together, by a link or by using one to define the other. */
export function isTiedTo(entry: Entry | undefined, other: string): boolean {
  return (
    entry !== undefined &&
    [...entry.kin, ...entry.echoes].some(
      (echo) => echo === other || (echo.startsWith(other.slice(0, 2)) && regularBases(echo).has(other)),
    )
  );
}

/** Certain where the base is of the class that takes the ending. */
function regularBases(word: string): Links {
  const bases: Links = new Map();
  for (const [plural, singular] of PLURALS) {
    if (!plural.test(word)) continue;
    const base = word.replace(plural, singular);
    const entry = lookUp(base);
    const takesS = isA(entry, base.length > 2 ? 'nvp' : 'v') || (base.endsWith('ing') && isListed(entry));
    if (base.length > 1 && takesS) link(bases, base, true);
  }
  for (const [ending, classes] of ENDINGS) {
    if (!word.endsWith(ending) || /^[^aeiou]*eed$/.test(word)) continue;
    for (const base of spellingsBefore(word.slice(0, -ending.length), ending)) {
      const entry = lookUp(base);
      if (!isListed(entry) || !/[aeiouy]/.test(word.slice(0, -ending.length))) continue;
      if (isA(entry, classes)) link(bases, base, true);
      // Any noun can be made a verb.
      else if (classes === 'v' && base.length > 2 && isA(entry, 'n')) link(bases, base, false);
    }
  }
  return bases;
}

const countOf = (word: string): number => lookUp(word)?.count ?? 0;

/** True if a word is surely an inflection of a base that fits it, false if it may be, undefined if it isn't. */
function judgeInflection(word: string, base: string): boolean | undefined {
  const [entry, baseEntry] = [lookUp(word), lookUp(base)];
  const isTied = isTiedTo(entry, base);
  if (/(er|est)$/.test(word) && !entry?.bases.includes(base)) {
    // EASTER is not more east, nor AFTER more aft.
    const standsAlone = isA(entry, 'nvp') || countOf(word) > 2 * countOf(base) + ESTABLISHED_COUNT;
    return standsAlone ? (isTied ? false : undefined) : true;
  }
  if (isTied || !isA(entry, 'np')) return true;
  const isPlural = isA(baseEntry, 'n') && (/[^ui]s$/.test(word) || !isA(baseEntry, 'va'));
  const isMereGerund = word.endsWith('ing') && countOf(word) < ESTABLISHED_COUNT;
  return isPlural || isMereGerund;
}

/** What a word is an inflection of. A noun in its own right, such as GROUND, may only look like one. */
export function inflectionBases(word: string): Links {
  const entry = lookUp(word);
  const candidates = regularBases(word);
  for (const base of entry?.bases ?? []) link(candidates, base, true);

  const anyFits = [...candidates.values()].includes(true);
  const bases: Links = new Map();
  for (const [base, fits] of candidates) {
    const isLastResort = !anyFits && !isA(entry, 'nvp');
    const certain =
      fits || isTiedTo(entry, base) ? judgeInflection(word, base) : isLastResort ? false : undefined;
    // DOES is far likelier to come from DO than from DOE.
    const hasLikelierRival = [`${base}e`, base.replace(/e$/, '')].some(
      (rival) => candidates.get(rival) && countOf(rival) > countOf(base),
    );
    if (certain !== undefined) bases.set(base, certain && !hasLikelierRival);
  }
  return bases;
}

/** Whether a word ends in another only by grace of its ending: RESTING has no STING in it, nor ADORING a RING. */
export function cutsAnEnding(word: string, last: string): boolean {
  if (!/(ing|ed)$/.test(word) || inflectionBases(last).size > 0) return false;
  return [...inflectionBases(word).values()].includes(true);
}

import { link, type Links } from '../morphology';
import { lemmasOf } from './inflections';
import type { Lexicon, Reading } from './lexicon';

const SHORTEST_PART = 3;
// Prefixes and suffixes that are spelt like words.
const PREFIX =
  /^(aus|auf|ein|mit|vor|ver|zer|ent|erz|nach|bei|hin|her|dar|los|weg|miss|über|unter|wider|durch|uni)$/;
const SUFFIX =
  /^(schaft|heit|keit|tum|ling|lein|chen|bar|haft|sam|los|lich|isch|ung|nis|sal|ion|ist|ant|ent|eur|inn|graf)(e[mnrs]?|s)?$/;
// VERBRINGEN has no VERB in it.
const INSEPARABLE_PREFIX = /^(be|ge|er|ver|zer|ent)/;
// BALLADE is no drawer for balls.
const BORROWED_ENDING = /(ade|age|elle|ette|ine|ur|at)n?$/;

const isNoun = ({ wordClass }: Reading): boolean => wordClass === 'n';
const isLemma = ({ spelling, lemma }: Reading): boolean => spelling === lemma;
const isCommon = (reading: Reading): boolean => reading.isCommon;

/** The first part may be a plural or a genitive, take an S, or lose its ending: KINDER-, ARBEITS-, SCHUL-, WASCH-. */
function modifiersOf(part: string, lexicon: Lexicon): Reading[] {
  if (PREFIX.test(part)) return [];
  const asWritten = lexicon
    .readingsOf(part)
    .filter((one) => isNoun(one) || (one.wordClass === 'a' && isLemma(one)));
  if (asWritten.some(isCommon)) return asWritten.filter(isCommon);
  const lemmas = (word: string) => lexicon.readingsOf(word).filter(isLemma);
  return [
    ...asWritten,
    ...(/...s$/.test(part) ? lemmas(part.slice(0, -1)).filter(isNoun) : []),
    ...lemmas(`${part}e`).filter(isNoun).filter(isCommon),
    ...lemmas(`${part}en`).filter((one) => one.wordClass === 'v' && one.isCommon),
  ];
}

/** A compound has the class and the gender of its last part. */
const canEnd = (whole: Reading, head: Reading): boolean =>
  whole.wordClass === head.wordClass && whole.gender === head.gender && whole.lemma.endsWith(head.lemma);

interface Split {
  modifiers: Reading[];
  heads: Reading[];
}

/** ENGLAND starts with a short adjective by chance. */
const isPlainNoun = (modifiers: Reading[], heads: Reading[]): boolean =>
  modifiers.some((one) => isNoun(one) || one.lemma.length > SHORTEST_PART) && heads.some(isNoun);

/** The ways to read a word as two. Where some have only common parts, the others are dropped. */
function splitsOf(
  word: string,
  whole: readonly Reading[],
  lexicon: Lexicon,
): { splits: Split[]; arePlain: boolean } {
  const [plain, others]: [Split[], Split[]] = [[], []];
  for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART; cut++) {
    const [first, last] = [word.slice(0, cut), word.slice(cut)];
    const modifiers = SUFFIX.test(last) ? [] : modifiersOf(first, lexicon);
    if (modifiers.length === 0) continue;
    const heads = lexicon
      .readingsOf(last)
      .filter((head) => (whole.length > 0 ? whole.some((one) => canEnd(one, head)) : head.wordClass !== 'w'));
    if (heads.length === 0) continue;
    // A short word that is also rare is seldom a real part, unless all the rest is a long and common noun: HUF-EISEN.
    const isLikely =
      first.length > 3 || modifiers.some(isCommon)
        ? last.length > 4 || heads.some(isCommon)
        : last.length > 4 && modifiers.some(isNoun) && heads.some((head) => isNoun(head) && head.isCommon);
    if (modifiers.some(isCommon) && heads.some(isCommon)) plain.push({ modifiers, heads });
    else if (isLikely) others.push({ modifiers, heads });
  }
  return plain.length > 0 ? { splits: plain, arePlain: true } : { splits: others, arePlain: false };
}

/** The lemmas of a compound's parts. They are certain for a noun that has one plain split. */
export function germanParts(word: string, readings: readonly Reading[], lexicon: Lexicon): Links {
  const parts: Links = new Map();
  // LEBENDE is a participle made a noun, and has no ENDE in it.
  const inflecting = readings.filter(({ wordClass }) => wordClass !== 'w');
  const whole = inflecting.every(isNoun) ? inflecting : inflecting.filter((one) => !isNoun(one));
  if (whole.some(({ wordClass, lemma }) => wordClass === 'v' && INSEPARABLE_PREFIX.test(lemma))) return parts;

  const { splits, arePlain } = splitsOf(word, whole, lexicon);
  const mayBeSimple = readings.length > 0 && (whole.length === 0 || BORROWED_ENDING.test(word));
  for (const { modifiers, heads } of splits) {
    const isSure = arePlain && splits.length === 1 && !mayBeSimple && isPlainNoun(modifiers, heads);
    for (const part of [modifiers, heads]) {
      for (const [lemma, certain] of lemmasOf(part)) link(parts, lemma, isSure && certain);
      // Shorter each time, so this ends.
      const inner = part.find((one) => isNoun(one) && one.lemma.length < word.length);
      for (const lemma of inner ? germanParts(inner.lemma, [inner], lexicon).keys() : [])
        link(parts, lemma, false);
    }
  }
  return parts;
}

import { isA, isEveryday, isListed, lookUp } from '../lexicon';
import { link, type Links } from '../morphology';
import { isOldPrefix, isSuffix } from './derivation';
import { cutsAnEnding, inflectionBases, isTiedTo } from './inflection';
import { isHeardIn, isStressedIn } from './sounds';

const TWO_LETTER_PARTS = new Set(['up', 'in', 'on', 'by', 'ox', 'go', 'ax']);

function canBePart(part: string): boolean {
  if (part.length < 3) return TWO_LETTER_PARTS.has(part);
  const entry = lookUp(part);
  return isEveryday(entry) || (part.length > 3 && isListed(entry) && isA(entry, 'nva'));
}

export interface Split {
  first: string;
  last: string;
  certain: boolean;
}

/** What the dictionary and the ear say of one part of a supposed compound. */
function weigh(word: string, part: string, end: 'start' | 'end') {
  const entry = lookUp(word);
  const isLong = part.length > 3;
  return {
    isLong,
    isFullWord: isLong && isEveryday(lookUp(part)),
    fits: canBePart(part),
    tied: part.length > 2 && [part, ...inflectionBases(part).keys()].some((form) => isTiedTo(entry, form)),
    heard: isHeardIn(word, part, end),
    stressed: isStressedIn(word, part, end),
  };
}

/** Whether a word is a compound of these two: true if certain, false if likely, undefined if not. */
function judgeSplit(word: string, firstPart: string, lastPart: string): boolean | undefined {
  const entry = lookUp(word);
  const first = weigh(word, firstPart, 'start');
  const last = weigh(word, lastPart, 'end');
  const both = (test: (part: typeof first) => boolean | undefined): boolean =>
    Boolean(test(first) && test(last));
  if (!both(({ fits, tied }) => fits || tied)) return undefined;

  const soundsRight = both(({ heard }) => heard !== false);
  if (!last.tied) {
    // CHAMPIONSHIP is no ship, but SPACESHIP names a thing.
    const endsInSuffix = isSuffix(lastPart) && (!last.isLong || (first.tied && !isA(entry, 't')));
    const startsWithPrefix = isOldPrefix(firstPart) && !first.isLong;
    const isOpaqueName = isA(entry, 'p') && !isA(entry, 'nva') && !(soundsRight && last.stressed);
    if (endsInSuffix || startsWithPrefix || isOpaqueName || cutsAnEnding(word, lastPart)) return undefined;
  }

  const isAlsoSpaced = [' ', '-'].some((gap) => lookUp(firstPart + gap + lastPart) !== undefined);
  const isAttested = first.tied || last.tied || isAlsoSpaced;
  if (isAttested && isListed(entry) && last.stressed && both(({ isFullWord, heard }) => isFullWord && heard))
    return true;

  const endIsPlain = last.heard !== false || lastPart === 'man';
  if (isAttested) return last.tied || last.isLong || endIsPlain ? false : undefined;
  if (both(({ isFullWord }) => isFullWord)) return false;
  if (both(({ heard }) => heard)) return first.stressed && (last.stressed || last.isLong) ? false : undefined;
  const isHalfHeard =
    (both(({ isLong }) => isLong) && (first.heard || last.heard)) || (first.heard && endIsPlain);
  return soundsRight || isHalfHeard ? false : undefined;
}

/** The ways to read a word as two. */
export function compoundSplits(word: string): Split[] {
  const splits: Split[] = [];
  for (let cut = 2; cut <= word.length - 2; cut++) {
    const [first, last] = [word.slice(0, cut), word.slice(cut)];
    if (!lookUp(first) || !lookUp(last)) continue;
    // LIP-STICK has been found, so this is not LIPS-TICK.
    const takesTheS = splits.some((split) => `${split.first}s` === first) && !isTiedTo(lookUp(word), last);
    const certain = takesTheS ? undefined : judgeSplit(word, first, last);
    if (certain !== undefined) splits.push({ first, last, certain });
  }
  const certain = splits.filter((split) => split.certain);
  return certain.length === 1 ? certain : splits.map((split) => ({ ...split, certain: false }));
}

/** The parts of a compound, and what they are forms of: SPORTSMAN has SPORT in it. */
export function compoundParts(word: string): Links {
  const parts: Links = new Map();
  for (const { first, last, certain } of compoundSplits(word)) {
    for (const part of [first, last]) {
      link(parts, part, certain);
      for (const [base, sure] of inflectionBases(part)) link(parts, base, certain && sure);
    }
  }
  return parts;
}

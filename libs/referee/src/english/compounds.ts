import { isA, isEveryday, isListed, lookUp } from '../lexicon';
import { link, type Links } from '../morphology';
import { isOldPrefix, isSuffix } from './derivation';
import { inflectionBases, isTiedTo } from './inflection';
import { endsStressed, isHeardIn } from './sounds';

const TWO_LETTER_PARTS = new Set(['up', 'in', 'on', 'by', 'ox', 'go', 'ax']);

function canBePart(part: string): boolean {
  if (part.length < 3) return TWO_LETTER_PARTS.has(part);
  const entry = lookUp(part);
  return isEveryday(entry) || (part.length > 3 && isListed(entry) && isA(entry, 'nva'));
}

/** Whether a word is a compound of these two: true if certain, false if likely, undefined if not. */
function judgeSplit(word: string, first: string, last: string): boolean | undefined {
  const entry = lookUp(word);
  const isTied = (part: string): boolean =>
    part.length > 2 && [part, ...inflectionBases(part).keys()].some((form) => isTiedTo(entry, form));
  const [firstTied, lastTied] = [isTied(first), isTied(last)];
  const [firstFits, lastFits] = [canBePart(first), canBePart(last)];
  if (!(firstFits || firstTied) || !(lastFits || lastTied)) return undefined;
  // CHAMPION-SHIP is no ship.
  if (isSuffix(last) && !lastTied && (firstTied || last.length < 4)) return undefined;
  if (isOldPrefix(first) && first.length < 4 && !lastTied) return undefined;

  const firstHeard = isHeardIn(word, first, 'start');
  const lastHeard = isHeardIn(word, last, 'end');
  const soundsRight = firstHeard !== false && lastHeard !== false;
  const isAlsoSpaced = [' ', '-'].some((gap) => lookUp(first + gap + last) !== undefined);
  if (isA(entry, 'p') && !isA(entry, 'nva') && !(soundsRight && endsStressed(word, last)) && !lastTied)
    return undefined;
  if (firstTied && lastTied) return firstFits && lastFits && soundsRight && isEveryday(entry);
  if (firstTied || lastTied || isAlsoSpaced) {
    // WORK-SPACE is tied to WORK, which must not vouch for WORKS-PACE.
    const isPlainlyTied = isAlsoSpaced || isTiedTo(entry, first) || isTiedTo(entry, last);
    const areFullWords = [first, last].every((part) => part.length > 3 && isEveryday(lookUp(part)));
    if (soundsRight)
      return areFullWords && isPlainlyTied && firstHeard === true && lastHeard === true && isListed(entry);
    return lastTied || lastHeard !== false || last === 'man' || last.length > 3 ? false : undefined;
  }

  if (firstHeard && lastHeard) return endsStressed(word, last) || last.length > 3 ? false : undefined;
  if (soundsRight) return false;
  const isLong = Math.min(first.length, last.length) > 3 && (firstHeard || lastHeard);
  return isLong || (firstHeard && last === 'man') ? false : undefined;
}

export interface Split {
  first: string;
  last: string;
  certain: boolean;
}

/** The ways to read a word as two. One that is certain rules out the rest. */
export function compoundSplits(word: string): Split[] {
  const splits: Split[] = [];
  for (let cut = 2; cut <= word.length - 2; cut++) {
    const [first, last] = [word.slice(0, cut), word.slice(cut)];
    if (!lookUp(first) || !lookUp(last)) continue;
    const certain = judgeSplit(word, first, last);
    if (certain !== undefined) splits.push({ first, last, certain });
  }
  return splits.some(({ certain }) => certain) ? splits.filter(({ certain }) => certain) : splits;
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

import { message } from '@tradecraft/contracts';
import { editDistance } from '../edit-distance';
import { isA, lookUp } from '../lexicon';
import type { Term } from '../term';
import { doubtful, named, type Objection, type Table } from './rule';

const FAMILIAR_COUNT = 50;

/** A real word is a clue by its own meaning, however near its spelling: KNIGHT is no misspelt NIGHT. */
export function isEnglishWord({ joined }: Term): boolean {
  const entry = lookUp(joined);
  if (!entry) return false;
  return entry.level <= 60 || (isA(entry, 'nvarpc') && entry.count > 0) || entry.count >= FAMILIAR_COUNT;
}

function slipsAllowed({ joined: { length }, language }: Term): number {
  // Other lexicons have gaps, or there is none. So any neighbour may be a real word, and short words have many.
  if (language !== 'en') return length >= 6 ? 1 : 0;
  return length >= 8 ? 2 : length >= 4 ? 1 : 0;
}

/** For a clue that is no known word. */
export function tooClose(clue: Term, card: Term, { allow }: Table): Objection | undefined {
  if (clue.language === 'en' && clue.sound === card.sound) {
    return allow.includes('sound-alikes')
      ? undefined
      : doubtful('too-close', message('finding.soundsLike', { clue: named(clue), word: named(card) }));
  }
  const slips = slipsAllowed(card);
  if (slips === 0 || Math.abs(clue.joined.length - card.joined.length) > slips) return undefined;
  const rhymes = clue.joined.slice(1) === card.joined.slice(1) && /^[a-z]/.test(clue.joined);
  if ((rhymes && allow.includes('rhymes')) || editDistance(clue.joined, card.joined) > slips)
    return undefined;
  return doubtful('too-close', message('finding.speltLike', { clue: named(clue), word: named(card) }));
}

import { link, type Links } from '../morphology';
import type { Lexicon, Reading } from './lexicon';

const SHORTEST_TAIL = 3;

/**
 * The lemmas of a word. One that is also a word in its own right may only look like a form: COURS need not be the
 * plural of COUR. Nor need CASAS come from CASAR, since people think of a noun before a verb.
 */
export function lemmasOf(readings: readonly Reading[]): Links {
  const rivals = readings.filter(({ wordClass }) => wordClass !== 'p');
  const standsAlone = rivals.some(({ spelling, lemma }) => spelling === lemma);
  const needNotBeVerb = rivals.some(({ wordClass }) => wordClass !== 'v');
  const lemmas: Links = new Map();
  for (const { spelling, lemma, wordClass } of readings) {
    link(lemmas, lemma, spelling === lemma || !(standsAlone || (wordClass === 'v' && needNotBeVerb)));
  }
  return lemmas;
}

/** A word that no dictionary has inflects as the longest word at its end does: HAUSTÜREN as TÜREN. */
export function guessedLemmas(word: string, lexicon: Lexicon): Links {
  for (let cut = 2; cut <= word.length - SHORTEST_TAIL; cut++) {
    const readings = lexicon.readingsOf(word.slice(cut));
    if (readings.length > 0) return new Map(readings.map(({ lemma }) => [word.slice(0, cut) + lemma, true]));
  }
  return new Map();
}

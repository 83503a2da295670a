import { link, type Links } from '../morphology';
import type { Lexicon, Reading } from './lexicon';

const SHORTEST_PART = 4;
// Endings that make words from verbs, and that hold other words by chance: LIBERACIÓN has no RACIÓN in it.
const DERIVED =
  /(mente?|miento|ción|tion|dora?|[dt]ura|ble|teur|tori[oa]|ari[oa]|aire|tique|tif|os[oa]|id[oa]|ad[oa])(e?s)?$/;

/** French and Spanish join a verb to its object: PORTEFEUILLE, SACAPUNTAS. Other words can be read so by chance. */
export function romanceParts(word: string, whole: readonly Reading[], lexicon: Lexicon): Links {
  const parts: Links = new Map();
  const isVerb = ({ wordClass }: Reading) => wordClass === 'v';
  if (whole.length > 0 && (whole.every(isVerb) || DERIVED.test(word))) return parts;
  const asSpelt = (part: string) => lexicon.readingsOf(part).filter(({ spelling }) => spelling === part);
  for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART; cut++) {
    const [first, last] = [word.slice(0, cut), word.slice(cut)];
    const verbs = /[ae]$/.test(first) ? asSpelt(first).filter(isVerb) : [];
    if (verbs.length === 0) continue;
    const nouns = asSpelt(last).filter(({ wordClass }) => wordClass === 'n');
    if (nouns.length > 0)
      for (const lemma of [first, ...[...verbs, ...nouns].map((one) => one.lemma)]) link(parts, lemma, false);
  }
  return parts;
}

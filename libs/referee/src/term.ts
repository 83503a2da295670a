import { foldWord } from '@tradecraft/words';
import { LRUCache } from 'lru-cache';
import { englishMorphology } from './english/english-morphology';
import { soundKey } from './english/sounds';
import { link, type Links, type Morphology } from './morphology';
import { withoutAccents } from './spelling';
import { stemmedMorphology } from './stemmed-morphology';

/** A clue or a card, analysed. */
export interface Term extends Morphology {
  language: string;
  /** As typed, but for case. */
  folded: string;
  /** Its words, without punctuation. */
  words: string[];
  /** Its words run together: ICE CREAM, ICE-CREAM and ICECREAM are one term. */
  joined: string;
  sound: string;
  /** Every form, root and part. Two terms with none in common have no tie to look for. */
  links: string[];
}

const LONGEST_TERM = 120;
const CACHED_TERMS = 10_000;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*|\p{Extended_Pictographic}|\p{Regional_Indicator}{2}/gu;
const APOSTROPHE = /['’ʼ]/g;
// Too slight to count as parts: STATUE OF LIBERTY and BOOK OF SPELLS share nothing.
const LINKING_WORDS = new Set(
  'a an and of the de des du la le les el del der die das von y et und'.split(' '),
);

const terms = new LRUCache<string, Term>({ max: CACHED_TERMS });

function wordsOf(folded: string, language: string): string[] {
  const text =
    language === 'en'
      ? withoutAccents(folded).replace(APOSTROPHE, '')
      : folded.replace(/(?<!\p{L})(?:[cdjlmnst]|qu)['’]/gu, '').replace(APOSTROPHE, '');
  return text.match(WORD) ?? (text ? [text] : []);
}

function analyse(text: string, language: string): Term {
  const morphologyOf = (word: string): Morphology =>
    language === 'en' ? englishMorphology(word) : stemmedMorphology(word, language);
  const folded = foldWord(text);
  const words = wordsOf(folded, language);
  const joined = words.join('');
  const { forms, roots, parts } = morphologyOf(joined);

  const pieces = words.flatMap((word) => word.split(/(\d+)/)).filter(Boolean);
  if (pieces.length > 1) {
    parts.clear();
    for (const piece of pieces) addPart(parts, piece, morphologyOf(piece));
    const head = words.slice(0, -1).join('');
    for (const [form, certain] of morphologyOf(words.at(-1) ?? '').forms) link(forms, head + form, certain);
  }
  const links = [...new Set([...forms.keys(), ...roots.keys(), ...parts.keys()])];
  return { language, folded, words, joined, sound: soundKey(joined), forms, roots, parts, links };
}

function addPart(parts: Links, piece: string, morphology: Morphology): void {
  if (LINKING_WORDS.has(piece) || /^[a-z]$/.test(piece)) return;
  for (const [form, certain] of morphology.forms) link(parts, form, certain);
  for (const inner of [...morphology.roots.keys(), ...morphology.parts.keys()]) link(parts, inner, false);
}

export function termOf(text: string, language: string): Term {
  const clipped = text.slice(0, LONGEST_TERM);
  let term = terms.get(clipped);
  if (term?.language !== language) terms.set(clipped, (term = analyse(clipped, language)));
  return term;
}

import { foldCard, foldWord, readingOf, withoutOptionalMarks } from '@tradecraft/words';
import { LRUCache } from 'lru-cache';
import { englishMorphology } from './english/english-morphology';
import { soundKey } from './english/sounds';
import { lexiconOf } from './language-lexicons';
import { lexiconMorphology } from './languages/lexicon-morphology';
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
  /** `joined` without the accents that its language's writers may leave off. */
  bare: string;
  /** Whether its accents may be missing by convention. */
  isInCapitals: boolean;
  /** Whether the French, German or Spanish lexicon has it. */
  isInLexicon: boolean;
  sound: string;
  /** Every form, root, relative and part. Two terms with none in common have no tie to look for. */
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

/** In English, İZMİR and Izmir are one word. */
export const foldIn = (text: string, language: string): string =>
  language === 'en' ? foldWord(text) : foldCard(text, language);

function wordsOf(folded: string, language: string): string[] {
  const text =
    language === 'en'
      ? withoutAccents(folded).replace(APOSTROPHE, '')
      : folded
          .replace(/(?<!\p{L})(?:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu)['’ʼ]/gu, '')
          .replace(APOSTROPHE, '');
  return text.match(WORD) ?? (text ? [text] : []);
}

function analyse(text: string, language: string): Term {
  const lexicon = lexiconOf(language);
  const morphologyOf = (word: string): Morphology => {
    if (language === 'en') return englishMorphology(word);
    return lexicon ? lexiconMorphology(word, lexicon) : stemmedMorphology(word, language);
  };
  const folded = foldIn(text, language);
  const words = wordsOf(readingOf(folded, language), language);
  const joined = words.join('');
  const { forms, roots, relatives, parts } = morphologyOf(joined);
  // A keyboard with no İ or ı leaves it open which of the two was meant.
  if (/^[a-z]+$/i.test(text) && foldWord(text) !== joined) link(forms, foldWord(text), false);

  const pieces = words.flatMap((word) => word.split(/(\d+)/)).filter(Boolean);
  if (pieces.length > 1) {
    parts.clear();
    for (const piece of pieces) addPart(parts, piece, morphologyOf(piece));
    const head = words.slice(0, -1).join('');
    for (const [form, certain] of morphologyOf(words.at(-1) ?? '').forms) link(forms, head + form, certain);
  }
  const links = [...new Set([...forms.keys(), ...roots.keys(), ...relatives.keys(), ...parts.keys()])];
  return {
    language,
    folded,
    words,
    joined,
    bare: withoutOptionalMarks(joined, language),
    isInCapitals: text === text.toUpperCase(),
    isInLexicon: lexicon !== undefined && lexicon.readingsOf(joined).length > 0,
    sound: soundKey(joined),
    forms,
    roots,
    relatives,
    parts,
    links,
  };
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

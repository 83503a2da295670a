import { createRequire } from 'node:module';
import type { Morphology } from './morphology';
import { withoutAccents } from './spelling';

interface Stemmer {
  stem(word: string): string;
}
interface Snowball {
  newStemmer(algorithm: string): Stemmer;
}

const ALGORITHMS = new Map(
  Object.entries({
    ar: 'arabic',
    ca: 'catalan',
    cs: 'czech',
    da: 'danish',
    de: 'german',
    es: 'spanish',
    eu: 'basque',
    fi: 'finnish',
    fr: 'french',
    ga: 'irish',
    hu: 'hungarian',
    hy: 'armenian',
    it: 'italian',
    nb: 'norwegian',
    nl: 'dutch',
    nn: 'norwegian',
    no: 'norwegian',
    pt: 'portuguese',
    ro: 'romanian',
    ru: 'russian',
    sl: 'slovene',
    sv: 'swedish',
    ta: 'tamil',
    tr: 'turkish',
  }),
);
const SHORTEST_STEM = 3;
const stemmers = new Map<string, Stemmer>();

function stemmerFor(language: string): Stemmer | undefined {
  const algorithm = ALGORITHMS.get(language);
  if (!algorithm) return undefined;
  if (!stemmers.has(algorithm)) {
    // Loaded on first use: an English-only server never pays for it.
    const snowball = createRequire(import.meta.url)('snowball-stemmers') as Snowball;
    stemmers.set(algorithm, snowball.newStemmer(algorithm));
  }
  return stemmers.get(algorithm);
}

/** For a language with no lexicon. Stems and accents also unite unrelated words, so neither is certain. */
export function stemmedMorphology(word: string, language: string): Morphology {
  const stem = stemmerFor(language)?.stem(word) ?? word;
  const likely = [word, ...(stem.length >= SHORTEST_STEM ? [stem] : [])].map(withoutAccents);
  const forms = new Map([...likely.map((form) => [form, false] as const), [word, true]]);
  return { forms, roots: new Map(), relatives: new Map(), parts: new Map() };
}

import { link, type Links, type Morphology } from '../morphology';
import { stemmedMorphology } from '../stemmed-morphology';
import { germanParts } from './german-compounds';
import { guessedLemmas, lemmasOf } from './inflections';
import type { Lexicon } from './lexicon';
import { romanceParts } from './romance-compounds';

// Affixes that leave their root plain to see, and that a stemmer misses: UNGLÜCK, LEHRERIN, MAISONNETTE, GATITO.
const DERIVATIONS: Partial<Record<string, [affix: RegExp, rootEndings: string[]][]>> = {
  de: [
    [/^(un|ur|miss)/, ['']],
    [/(in|chen|lein|schaft|tum|los|bar|haft|sam)$/, ['', 'e', 'en']],
  ],
  es: [
    [/^(des|anti|super)/, ['']],
    [/c?it[oa]$|(?<=....)(c?ill|az|er)[oa]$/, ['', 'o', 'a', 'e']],
  ],
  fr: [
    [/^(dés|anti|super)/, ['']],
    [/(?<=....)((?<=n)n)?(ette|ier|ière|erie)$/, ['', 'e']],
  ],
};
const SHORTEST_ROOT = 4;

function rootsOf(lemma: string, lexicon: Lexicon): string[] {
  return (DERIVATIONS[lexicon.language] ?? [])
    .filter(([affix]) => affix.test(lemma))
    .flatMap(([affix, endings]) => endings.map((ending) => lemma.replace(affix, '') + ending))
    .filter(
      (root) => root.length >= SHORTEST_ROOT && lexicon.readingsOf(root).some((one) => one.lemma === root),
    );
}

/** For French, German and Spanish. The lexicon makes an inflection certain, and a shared stem still raises a doubt. */
export function lexiconMorphology(word: string, lexicon: Lexicon): Morphology {
  const { forms, roots } = stemmedMorphology(word, lexicon.language);
  const readings = lexicon.readingsOf(word);
  const relatives: Links = new Map();
  for (const [lemma, certain] of readings.length > 0 ? lemmasOf(readings) : guessedLemmas(word, lexicon)) {
    link(forms, lemma, certain);
    for (const root of rootsOf(lemma, lexicon)) link(relatives, root, false);
  }
  const partsOf = lexicon.language === 'de' ? germanParts : romanceParts;
  return { forms, roots, relatives, parts: partsOf(word, readings, lexicon) };
}

import { link, type Links, type Morphology } from '../morphology';
import { compoundParts } from './compounds';
import { derivationRoots } from './derivation';
import { inflectionBases } from './inflection';
import { americanSpellings } from './spelling';

/** Takes one more step from each word. A link is as certain as its weaker step. */
function follow(from: Links, step: (word: string) => Links): Links {
  const reached: Links = new Map();
  for (const [word, certain] of from) {
    for (const [next, sure] of step(word)) link(reached, next, certain && sure);
  }
  return reached;
}

function addAsDoubtful(links: Links, more: Links): void {
  for (const word of more.keys()) link(links, word, false);
}

export function englishMorphology(word: string): Morphology {
  const forms: Links = new Map([[word, true], ...inflectionBases(word)]);
  for (const [form, certain] of [...forms]) {
    for (const spelling of americanSpellings(form)) link(forms, spelling, certain);
  }
  const roots = follow(forms, derivationRoots);
  addAsDoubtful(roots, follow(roots, derivationRoots));
  const parts = follow(forms, compoundParts);
  addAsDoubtful(parts, follow(roots, compoundParts));
  return { forms, roots, parts };
}

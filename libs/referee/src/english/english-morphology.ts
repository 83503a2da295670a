import { relativesOf } from '../lexicon';
import { link, type Links, type Morphology } from '../morphology';
import { compoundParts } from './compounds';
import { derivationRoots, isPlainlyDerived } from './derivation';
import { inflectionBases } from './inflection';
import { americanSpellings } from './spelling';

function formsOf(word: string): Links {
  const forms: Links = new Map([[word, true], ...inflectionBases(word)]);
  for (const [form, certain] of [...forms]) {
    // A gerund has a plural: DROPPINGS.
    if (form.endsWith('ing')) for (const verb of inflectionBases(form).keys()) link(forms, verb, false);
    for (const spelling of americanSpellings(form)) link(forms, spelling, certain);
  }
  return forms;
}

export function englishMorphology(word: string): Morphology {
  const forms = formsOf(word);
  const roots: Links = new Map();
  const relatives: Links = new Map();
  const parts: Links = new Map();
  for (const [form, certain] of forms) {
    for (const relative of relativesOf(form)) link(relatives, relative, false);
    for (const [part, sure] of compoundParts(form)) link(parts, part, certain && sure);
    for (const [root, isAttested] of derivationRoots(form)) {
      link(roots, root, certain && isPlainlyDerived(form, root));
      for (const base of inflectionBases(root).keys()) if (form.endsWith(root)) link(roots, base, false);
      // A guess is not followed further, or MINERAL would lead through MINER to MINE.
      if (!isAttested) continue;
      for (const deeper of derivationRoots(root).keys()) link(roots, deeper, false);
      for (const part of compoundParts(root).keys()) link(parts, part, false);
    }
  }
  return { forms, roots, relatives, parts };
}

import { kinshipOf } from './kinship';
import { foldIn, termOf, type Term } from './term';
import type { Precedent } from './types';

/** BREADS and BREAD, but not BAKER and BAKE. With no lexicon, a shared stem is all there is to go on. */
const isInflection = (one: Term, other: Term): boolean =>
  [...one.forms].some(
    ([form, certain]) =>
      other.forms.has(form) && (one.language !== 'en' || (certain && other.forms.get(form))),
  );

function covers({ clue: written, verdict }: Precedent, clue: Term, card: Term): boolean {
  const ruled = termOf(written, clue.language);
  // To allow BROKE with BREAK is not to allow BREAK or BREAKS.
  if (verdict === 'allowed') return isInflection(clue, ruled) && !isInflection(clue, card);
  const tie = kinshipOf(clue, ruled);
  return isInflection(clue, ruled) || (tie?.certain === true && (tie.kind === 'same' || tie.kind === 'form'));
}

/** The precedent that holds for a clue beside each card: the latest on that very clue, or else on a form of it. */
export function precedentsOn(
  clue: Term,
  cards: readonly Term[],
  book: readonly Precedent[],
): (Precedent | undefined)[] {
  const words = book.map(({ word }) => foldIn(word, clue.language));
  return cards.map((card) => {
    const onCard = book.filter((_precedent, index) => words[index] === card.folded);
    return (
      onCard.findLast((precedent) => foldIn(precedent.clue, clue.language) === clue.folded) ??
      onCard.findLast((precedent) => covers(precedent, clue, card))
    );
  });
}

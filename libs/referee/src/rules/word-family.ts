import { message } from '@tradecraft/contracts';
import { kinshipOf } from '../kinship';
import type { Term } from '../term';
import { doubtful, invalid, named, type Objection } from './rule';

/** The rules `table-word`, `form` and `part`. */
export function wordFamily(clue: Term, card: Term): Objection | undefined {
  const kinship = kinshipOf(clue, card);
  if (!kinship) return undefined;
  const { kind, certain } = kinship;
  const pair = { clue: named(clue), word: named(card) };
  const through = kinship.through.toUpperCase();
  const object = certain ? invalid : doubtful;
  switch (kind) {
    case 'same':
      return invalid('table-word', message('finding.onTable', { word: pair.word }));
    case 'form':
      return object('form', message(certain ? 'finding.form' : 'finding.maybeForm', pair));
    case 'root':
      return object('form', message('finding.maybeRoot', { ...pair, through }));
    case 'within':
      return object('part', message(certain ? 'finding.part' : 'finding.maybePart', pair));
    case 'contains':
      return object('part', message(certain ? 'finding.compound' : 'finding.maybeCompound', pair));
    case 'shared-part':
      return object(
        'part',
        message(certain ? 'finding.sharedPart' : 'finding.maybeSharedPart', { ...pair, through }),
      );
  }
}

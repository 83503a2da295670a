import { kinshipOf } from '../kinship';
import type { Term } from '../term';
import { doubtful, invalid, named, type Objection } from './rule';

/** The rules `table-word`, `form` and `part`. */
export function wordFamily(clue: Term, card: Term): Objection | undefined {
  const kinship = kinshipOf(clue, card);
  if (!kinship) return undefined;
  const [given, word, through] = [named(clue), named(card), kinship.through.toUpperCase()];
  const object = kinship.certain ? invalid : doubtful;
  const are = kinship.certain ? 'are' : 'may be';
  const is = kinship.certain ? 'is' : 'may be';
  switch (kinship.kind) {
    case 'same':
      return invalid('table-word', `${word} is on the table.`);
    case 'form':
      return object('form', `${given} and ${word} ${are} forms of the same word.`);
    case 'root':
      return object('form', `${given} and ${word} may both come from ${through}.`);
    case 'within':
      return object('part', `${given} ${is} a part of ${word}.`);
    case 'contains':
      return object('part', `${given} ${is} a compound of ${word}.`);
    case 'shared-part':
      return object('part', `${through} ${is} a part of both ${given} and ${word}.`);
  }
}

import { isPrefix } from './english/derivation';
import type { Links } from './morphology';
import type { Term } from './term';

export interface Kinship {
  kind: 'same' | 'form' | 'root' | 'within' | 'contains' | 'shared-part';
  certain: boolean;
  /** The word in which the two meet. */
  through: string;
}

// Languages that write their compounds as one word.
const COMPOUNDING = new Set('af da de et fi hu is nb nl nn no sv'.split(' '));
const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Katakana}\p{sc=Hiragana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;

function meet(
  kind: Kinship['kind'],
  a: Links,
  b: Links,
  isTrivial?: (word: string) => boolean,
): Kinship | undefined {
  let found: Kinship | undefined;
  if (b.size === 0) return undefined;
  for (const [through, sure] of a) {
    const alsoSure = b.get(through);
    if (alsoSure === undefined || isTrivial?.(through)) continue;
    if (sure && alsoSure) return { kind, certain: true, through };
    found ??= { kind, certain: false, through };
  }
  return found;
}

const doubted = (kinship: Kinship | undefined): Kinship | undefined =>
  kinship && { ...kinship, certain: false };

/** Where no lexicon splits a compound, one word at either end of another is all there is to go on. */
function spelledInside(kind: Kinship['kind'], whole: Term, { joined: part }: Term): Kinship | undefined {
  const rest = whole.joined.length - part.length;
  if (rest < 1 || whole.language === 'en' || whole.isInLexicon || !whole.joined.includes(part))
    return undefined;
  const atAnEnd = whole.joined.startsWith(part) || whole.joined.endsWith(part);
  const isPart = UNSPACED_SCRIPT.test(part)
    ? part.length > 1 || /[\p{sc=Han}\p{sc=Hangul}]/u.test(part)
    : atAnEnd && rest >= 3 && part.length >= (COMPOUNDING.has(whole.language) ? 3 : 5);
  return isPart ? { kind, certain: false, through: part } : undefined;
}

/** ECOLE is ÉCOLE without its accent. PÂTE and PÂTÉ each have their own, and so does maïs beside mais in small letters. */
function isSameWord(clue: Term, card: Term): boolean {
  if (clue.joined === card.joined || clue.joined === card.bare) return true;
  return clue.bare === card.joined && (card.isInCapitals || /\p{sc=Greek}/u.test(card.joined));
}

/** The closest tie between two terms. `within` means that the first is a part of the second. */
export function kinshipOf(a: Term, b: Term): Kinship | undefined {
  if (a.joined === '' || b.joined === '') return undefined;
  if (isSameWord(a, b)) return { kind: 'same', certain: true, through: a.joined };
  if (a.language === 'en' && !a.links.some((word) => b.links.includes(word))) return undefined;
  const ties = [
    meet('form', a.forms, b.forms),
    meet('form', a.roots, b.forms),
    meet('form', a.forms, b.roots),
    meet('within', a.forms, b.parts) ?? spelledInside('within', b, a),
    meet('contains', a.parts, b.forms) ?? spelledInside('contains', a, b),
    doubted(meet('root', a.roots, b.roots)),
    meet('shared-part', a.parts, b.parts, isPrefix),
    meet('form', a.relatives, b.forms),
    meet('form', a.forms, b.relatives),
  ];
  return ties.find((tie) => tie?.certain) ?? ties.find((tie) => tie !== undefined);
}

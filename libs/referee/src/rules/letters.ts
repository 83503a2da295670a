import { message } from '@tradecraft/contracts';
import { lookUp } from '../lexicon';
import type { Term } from '../term';
import { doubtful, invalid, named, type Objection, type Table } from './rule';

const ALPHABETIC = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]$/u;
const BLANKS =
  /^\p{L}{1,3}(?:_+|\*{2,}|\.{3,}|-+|\?{2,})$|^(?:_+|\*{2,}|\.{3,}|-+)\p{L}{1,4}$|^\p{L}[_*]{2,}\p{L}$/u;
const ABOUT_SPELLING =
  /^(?:(?:starts?|starting|begins?|beginning|ends?|ending)(?:with|in)[a-z]{1,3}|letter[a-rt-xz]|double([a-z])\1?|[a-z]{1,2}(?:words|letters?)|[a-z]word|(?:\d+|three|four|five|six|seven|eight)letter(?:s|ed|words?)?)$/;

export function letters(clue: Term, { cards }: Table): Objection | undefined {
  const given = named(clue);
  if (BLANKS.test(clue.folded)) return doubtful('letters', message('finding.blanks', { clue: given }));

  const isOneKnownWord = () => clue.words.length === 1 && clue.folded === clue.joined && lookUp(clue.joined);
  if (clue.language === 'en' && ABOUT_SPELLING.test(clue.joined) && !isOneKnownWord()) {
    const isCertain = /^[a-z]{1,2}[ -]words$/.test(clue.folded);
    return (isCertain ? invalid : doubtful)('letters', message('finding.spelling', { clue: given }));
  }

  // A letter alone, its plural (B'S), or a letter that qualifies a word (A-PLACES), unless that is a term (T-SHIRT).
  const [letter = '', ...rest] = clue.folded
    .replace(/['’]s$/, '')
    .split(/[ .-]+/)
    .filter(Boolean);
  if (!ALPHABETIC.test(letter) || rest.length > 1) return undefined;
  if (rest.length === 1 && [' ', '-'].some((gap) => lookUp(clue.words.join(gap)))) return undefined;
  const starting = cards.filter(({ joined }) => joined.startsWith(letter)).map(named);
  if (starting.length === 0) return undefined;
  return doubtful('letters', message('finding.firstLetter', { clue: given, words: starting }));
}

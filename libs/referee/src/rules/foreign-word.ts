import { message } from '@tradecraft/contracts';
import { compoundSplits } from '../english/compounds';
import { homeLanguage, looksForeign, rankAbroad } from '../foreign-lexicon';
import { EVERYDAY_LEVEL, isA, isBasic, isEveryday, isListed, lookUp } from '../lexicon';
import { languageName } from '../spelling';
import type { Term } from '../term';
import { doubtful, named, type Objection, type Table } from './rule';

const SCRIPTS = [
  ...'Latin Greek Cyrillic Arabic Hebrew Armenian Georgian Devanagari Bengali Tamil Thai'
    .split(' ')
    .map((script) => [script]),
  ['Han', 'Hiragana', 'Katakana', 'Hangul'],
].map((scripts) => new RegExp(`[${scripts.map((script) => `\\p{sc=${script}}`).join('')}]`, 'u'));

const USED_COUNT = 10;
const HEARD_COUNT = 20;
const FAMOUS_COUNT = 100;
const LOANWORD_LENGTH = 7;
const CORE_RANK = 4000;
const LONG_ROOT = 6;

/** Whether English speakers use a word as their own: STRUDEL, but not EAU. */
function isAtHomeInEnglish(word: string): boolean {
  const entry = lookUp(word);
  if (!entry || !isListed(entry)) return false;
  if (entry.level <= EVERYDAY_LEVEL || isA(entry, 'c')) return true;
  // The count of a word that is mostly capitalised is that of somebody's name.
  if (isA(entry, 'nvar') && !isA(entry, 'u') && entry.level <= 60 && entry.count >= USED_COUNT) return true;
  if (isA(entry, 'p'))
    return entry.count >= FAMOUS_COUNT || word.length >= LOANWORD_LENGTH || rankAbroad(word) > CORE_RANK;
  return entry.level <= 50 && (!homeLanguage(word) || word.length >= LOANWORD_LENGTH);
}

const isBuiltInEnglish = ({ joined, forms, roots }: Term): boolean =>
  compoundSplits(joined).some(
    ({ first, last }) => first.length > 3 && [first, last].every((part) => isBasic(lookUp(part))),
  ) ||
  [...forms.keys()].some(isAtHomeInEnglish) ||
  [...roots.keys()].some((root) => root.length >= LONG_ROOT && joined.endsWith(root));

const VOWELS = [...'aeiou'];
const isWellKnown = (word: string): boolean => {
  const entry = lookUp(word);
  return isEveryday(entry) || (entry?.count ?? 0) >= HEARD_COUNT;
};

/** Whether a well-known word has had two letters swapped, or inside it a letter added or a vowel mistaken. */
const isSlipOfTheFinger = (word: string): boolean =>
  [...word].some((letter, i) => {
    const [before, after] = [word.slice(0, i), word.slice(i + 1)];
    const swapped = before + after.charAt(0) + letter + after.slice(1);
    const isInside = before.length > 0 && after.length > 1;
    const mendings = ['', ...(word.length >= LOANWORD_LENGTH && VOWELS.includes(letter) ? VOWELS : [])];
    return (
      isWellKnown(swapped) || (isInside && mendings.some((mended) => isWellKnown(before + mended + after)))
    );
  });

function strangeToEnglish(clue: Term): Objection | undefined {
  const word = clue.joined;
  const entry = lookUp(word);
  // An accent is at home on a loanword, such as CAFÉ, but not on AMÉRICA.
  const hasStrangeLetter = /[^\p{ASCII}\P{L}]/u.test(clue.folded) && !isA(entry, 'd');
  if (!hasStrangeLetter && isAtHomeInEnglish(word)) return undefined;
  const home = homeLanguage(word);
  if (home)
    return doubtful(
      'foreign-word',
      message('finding.foreign', { clue: named(clue), language: languageName(home) }),
    );
  const isUnheardOf = /^[a-z]{3,}$/.test(word) && (entry?.count ?? 0) < USED_COUNT && !isBuiltInEnglish(clue);
  return hasStrangeLetter || (isUnheardOf && looksForeign(word) && !isSlipOfTheFinger(word))
    ? doubtful('foreign-word', message('finding.notEnglish', { clue: named(clue) }))
    : undefined;
}

/** Never certain: no dictionary has every loanword and name. */
export function foreignWord(clue: Term, { cards }: Table): Objection | undefined {
  const script = SCRIPTS.find((letters) => letters.test(clue.joined));
  if (!script) return undefined;
  const isWritten = ({ joined }: Term) => /\p{L}/u.test(joined);
  const isOnTable = cards.some((card) => isWritten(card) && script.test(card.joined));
  if (!isOnTable && cards.some(isWritten)) {
    return doubtful('foreign-word', message('finding.otherScript', { clue: named(clue) }));
  }
  return clue.language === 'en' && clue.words.length === 1 && script === SCRIPTS[0]
    ? strangeToEnglish(clue)
    : undefined;
}

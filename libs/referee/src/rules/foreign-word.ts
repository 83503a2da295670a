import { homeLanguage, looksForeign } from '../foreign-lexicon';
import { isA, isEveryday, isListed, lookUp } from '../lexicon';
import { languageName } from '../spelling';
import type { Term } from '../term';
import { doubtful, named, type Objection, type Table } from './rule';

const SCRIPTS = [
  ...'Latin Greek Cyrillic Arabic Hebrew Armenian Georgian Devanagari Bengali Tamil Thai'
    .split(' ')
    .map((script) => [script]),
  ['Han', 'Hiragana', 'Katakana', 'Hangul'],
].map((scripts) => new RegExp(`[${scripts.map((script) => `\\p{sc=${script}}`).join('')}]`, 'u'));

/** Whether English speakers use a word as their own: STRUDEL, but not EAU. */
function isAtHomeInEnglish(word: string): boolean {
  const entry = lookUp(word);
  if (!entry) return false;
  return (
    isEveryday(entry) ||
    (entry.level <= 50 && isA(entry, 'v')) ||
    (isListed(entry) && entry.count >= 100) ||
    isA(entry, 'pc')
  );
}

/** Whether swapping two neighbouring letters gives an everyday word. */
const isSlipOfTheFinger = (word: string): boolean =>
  [...word.slice(1)].some((next, i) =>
    isEveryday(lookUp(word.slice(0, i) + next + word.charAt(i) + word.slice(i + 2))),
  );

function strangeToEnglish(clue: Term): Objection | undefined {
  const word = clue.joined;
  const isAccented = /[^\p{ASCII}\P{L}]/u.test(clue.folded);
  const entry = lookUp(word);
  // An accent is at home on a loanword, such as CAFÉ, but not on AMÉRICA.
  if (isAtHomeInEnglish(word) && !(isAccented && !isA(entry, 'd'))) return undefined;
  const home = homeLanguage(word);
  if (home)
    return doubtful(
      'foreign-word',
      `${named(clue)} looks like a word of ${languageName(home)}, not of English.`,
    );
  const isBuiltInEnglish =
    [...clue.forms.keys()].some((form) => form !== word && isAtHomeInEnglish(form)) ||
    [...clue.roots.keys()].some((root) => root.length > 5 && word.endsWith(root));
  const isKnown =
    (isA(entry, 'nvar') && (entry?.level ?? 0) <= 60) || isBuiltInEnglish || (entry?.count ?? 0) >= 20;
  const isStrange =
    isAccented || (!isKnown && /^[a-z]{3,}$/.test(word) && looksForeign(word) && !isSlipOfTheFinger(word));
  return isStrange
    ? doubtful('foreign-word', `${named(clue)} doesn't look like an English word.`)
    : undefined;
}

/** Never certain: no dictionary has every loanword and name. */
export function foreignWord(clue: Term, { cards }: Table): Objection | undefined {
  const script = SCRIPTS.find((letters) => letters.test(clue.joined));
  if (!script) return undefined;
  const written = cards.filter(({ joined }) => /\p{L}/u.test(joined));
  const isOnTable = written.some(({ joined }) => script.test(joined));
  if (written.length > 0 && !isOnTable) {
    return doubtful('foreign-word', `${named(clue)} is in another script than the words on the table.`);
  }
  return clue.language === 'en' && clue.words.length === 1 && script === SCRIPTS[0]
    ? strangeToEnglish(clue)
    : undefined;
}

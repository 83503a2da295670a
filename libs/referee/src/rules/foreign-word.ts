import { foreignness, homeLanguage } from '../foreign-lexicon';
import { isA, isListed, lookUp } from '../lexicon';
import { languageName } from '../spelling';
import type { Term } from '../term';
import { doubtful, named, type Objection, type Table } from './rule';

const FOREIGN_LOOK = 2;
const SCRIPTS = [
  ...'Latin Greek Cyrillic Arabic Hebrew Armenian Georgian Devanagari Bengali Tamil Thai'
    .split(' ')
    .map((script) => [script]),
  ['Han', 'Hiragana', 'Katakana', 'Hangul'],
].map((scripts) => new RegExp(`[${scripts.map((script) => `\\p{sc=${script}}`).join('')}]`, 'u'));

/** Whether English speakers use a word as their own: STRUDEL, but not EAU. */
export function isAtHomeInEnglish(word: string): boolean {
  const entry = lookUp(word);
  if (!entry) return false;
  return entry.level <= 50 || (isListed(entry) && entry.count >= 100) || isA(entry, 'p');
}

function strangeToEnglish(clue: Term): Objection | undefined {
  const word = clue.joined;
  const isAccented = /[^\p{ASCII}\P{L}]/u.test(clue.folded);
  const entry = lookUp(word);
  // An accent is at home on a loanword, such as CAFÉ, but not on AMÉRICA.
  if (isAtHomeInEnglish(word) && !(isAccented && entry?.level === Infinity)) return undefined;
  const home = homeLanguage(word);
  if (home)
    return doubtful(
      'foreign-word',
      `${named(clue)} looks like a word of ${languageName(home)}, not of English.`,
    );
  const isBuiltInEnglish = [...clue.forms.keys()].some((form) => form !== word && isAtHomeInEnglish(form));
  const isKnown = isListed(entry) || (entry?.count ?? 0) >= 10 || isBuiltInEnglish;
  const looksForeign =
    isAccented || (!isKnown && /^[a-z]{3,}$/.test(word) && foreignness(word) > FOREIGN_LOOK);
  return looksForeign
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

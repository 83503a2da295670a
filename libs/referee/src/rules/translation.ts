import { message } from '@tradecraft/contracts';
import { lexiconOf } from '../language-lexicons';
import { isBasic, isEveryday, isListed, lookUp } from '../lexicon';
import { languageName, withoutAccents } from '../spelling';
import type { Term } from '../term';
import { builtInTranslator, type Translation } from '../translations';
import { doubtful, invalid, named, type Objection } from './rule';

// About 10 uses in a million words. So common a clue is likely meant in English, whatever it means elsewhere.
const PLAINLY_ENGLISH = 500;
// Films have their scraps of other languages.
const STRAY_COUNT = 20;
// A longer word that English shares with French or Spanish is a borrowing, and keeps some of its meaning: SOUVENIR.
const CHANCE_LENGTH = 5;

const isSure = ({ standing }: Translation): boolean => standing !== 'likely';

function inEnglishGame(clue: Term, matches: Translation[], fact: Fact): Objection | undefined {
  const entry = lookUp(clue.joined) ?? lookUp(clue.words.join(' '));
  if (!entry || (!isListed(entry) && entry.count < STRAY_COUNT))
    return (matches.some(isSure) ? invalid : doubtful)('translation', message('finding.translation', fact));
  const isAsInEnglish = clue.folded === clue.joined;
  const isCommon = isAsInEnglish && (entry.count >= PLAINLY_ENGLISH || isBasic(entry));
  // The more a word is at home in English, the surer its other meaning must be.
  const isTelling = isCommon
    ? matches.some(
        ({ from, standing }) => standing === 'main' && (from === 'de' || clue.joined.length <= CHANCE_LENGTH),
      )
    : matches.some(isSure) || !isAsInEnglish || !isEveryday(entry);
  return isTelling ? doubtful('translation', message('finding.translationAlsoEnglish', fact)) : undefined;
}

const factOf = (clue: Term, card: Term, { from }: Translation) => ({
  clue: named(clue),
  language: languageName(from),
  word: named(card),
});
type Fact = ReturnType<typeof factOf>;

/** The built-in table leads into English only, so in another language it is read from the card's side. */
const englishFor = (card: Term, clue: Term): Translation[] =>
  builtInTranslator(card.joined, 'en')
    .filter(({ from, meaning }) => from === card.language && meaning === clue.joined)
    .map((found) => ({ ...found, from: 'en' }));

export function translation(
  clue: Term,
  card: Term,
  translations: readonly Translation[],
  isRealWord: boolean,
): Objection | undefined {
  // Only a lexicon can rule out a word of the game's own language.
  const isStranger = !isRealWord && lexiconOf(clue.language) !== undefined;
  if (translations.length === 0 && !isStranger) return undefined;
  const word = withoutAccents(card.joined);
  const matches = translations.filter(({ meaning }) => meaning === word);
  if (isStranger) matches.push(...englishFor(card, clue));
  if (!matches[0]) return undefined;
  const fact = factOf(clue, card, matches[0]);
  if (clue.language === 'en') return inEnglishGame(clue, matches, fact);
  return (isStranger && matches.some(isSure) ? invalid : doubtful)(
    'translation',
    message('finding.translation', fact),
  );
}

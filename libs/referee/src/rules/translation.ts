import { message } from '@tradecraft/contracts';
import { isBasic, isListed, lookUp } from '../lexicon';
import { languageName, withoutAccents } from '../spelling';
import type { Term } from '../term';
import type { Translation } from '../translations';
import { doubtful, invalid, named, type Objection } from './rule';

// About 10 uses in a million words. A clue as common as PAIN is meant in English, whatever it means in French.
const PLAINLY_ENGLISH = 500;
// Films have their scraps of other languages.
const STRAY_COUNT = 20;

export function translation(
  clue: Term,
  card: Term,
  translations: readonly Translation[],
): Objection | undefined {
  if (translations.length === 0) return undefined;
  const word = withoutAccents(card.joined);
  const match = translations.find(({ meaning }) => meaning === word);
  if (!match) return undefined;
  const fact = { clue: named(clue), language: languageName(match.from), word: named(card) };
  // Only English has a lexicon that can rule out a word of the game's own language.
  if (clue.language !== 'en') return doubtful('translation', message('finding.translation', fact));
  const entry = lookUp(clue.joined) ?? lookUp(clue.words.join(' '));
  if (!entry || (!isListed(entry) && entry.count < STRAY_COUNT))
    return invalid('translation', message('finding.translation', fact));
  if ((entry.count >= PLAINLY_ENGLISH || isBasic(entry)) && clue.folded === clue.joined) return undefined;
  return doubtful('translation', message('finding.translationAlsoEnglish', fact));
}

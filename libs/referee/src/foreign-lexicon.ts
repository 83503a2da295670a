import { sortedTable } from './sorted-table';

const commonAbroad = sortedTable(new URL('../data/foreign-words.tsv.gz', import.meta.url));
const letterCosts = sortedTable(new URL('../data/foreign-spelling.tsv.gz', import.meta.url));

/** The language in which a word is common, if it is far rarer in English. */
export const homeLanguage = (word: string): string | undefined => commonAbroad(word)?.[0];

/** Its place among the commonest words of that language. */
export const rankAbroad = (word: string): number => Number(commonAbroad(word)?.[1] ?? Infinity);

// In nats: how much likelier a spelling must be abroad than in English, and how odd it may be there, a letter.
// Short names and misspellings look foreign more easily than long ones.
const LEAD_OVER_ENGLISH = { short: 8, long: 4 };
const LONG_WORD = 9;
const HIGHEST_LETTER_COST = 2.7;

/** Whether a spelling fits another language well, and clearly better than it fits English. */
export function looksForeign(word: string): boolean {
  const padded = `__${word}_`;
  const totals: number[] = [];
  for (let i = 0; i + 3 <= padded.length; i++) {
    letterCosts(padded.slice(i, i + 3))?.forEach((tenths, model) => {
      totals[model] = (totals[model] ?? 0) + Number(tenths) / 10;
    });
  }
  const [english = 0, ...others] = totals;
  const best = Math.min(...others);
  const lead = LEAD_OVER_ENGLISH[word.length < LONG_WORD ? 'short' : 'long'];
  return english - best > lead && best / (word.length + 1) < HIGHEST_LETTER_COST;
}

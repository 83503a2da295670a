import { sortedTable } from './sorted-table';

const commonAbroad = sortedTable(new URL('../data/foreign-words.tsv.gz', import.meta.url));
const letterCosts = sortedTable(new URL('../data/foreign-spelling.tsv.gz', import.meta.url));

/** The language in which a word is common, if it is far rarer in English. */
export const homeLanguage = (word: string): string | undefined => commonAbroad(word)?.[0];

/** How much likelier a spelling is in the best-fitting other language than in English, in nats. */
export function foreignness(word: string): number {
  const padded = `__${word}_`;
  const totals: number[] = [];
  for (let i = 0; i + 3 <= padded.length; i++) {
    letterCosts(padded.slice(i, i + 3))?.forEach((cost, model) => {
      totals[model] = (totals[model] ?? 0) + Number(cost) / 10;
    });
  }
  const [english = 0, ...others] = totals;
  return english - Math.min(...others);
}

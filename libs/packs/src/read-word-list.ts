import { LIMITS, PACK_LIMITS } from '@tradecraft/contracts';
import { readList, UnreadableFile } from '@tradecraft/tabular';
import { characterCount, foldWord } from '@tradecraft/words';
import { listEntries, type Entry } from './list-layout';

export const WORD_LIST_LIMITS = {
  fewestWords: PACK_LIMITS.cards.words.fewest,
  mostWords: PACK_LIMITS.cards.words.most,
  wordLength: LIMITS.cardWordLength,
} as const;

const MOST_PROBLEMS_SHOWN = 20;
/** A closing tag or an entity, whose semicolon was taken for a separator. `<div>` and `R&D` are fair cards. */
const MARKUP = /.<\/[a-z]\w*>|&(nbsp|amp|quot|lt|gt|#\d+)\b/;

export interface WordList {
  /** Each word once, in the spelling and the order in which it first came. */
  words: string[];
  /** The words that came more than once, each named once. */
  duplicates: string[];
  /** Why the list can't be a pack as it is. */
  problems: string[];
}

/** Reads a pasted list, or a text, CSV or xlsx file. A file that can't be read is a problem, not an exception. */
export async function readWordList(
  input: Uint8Array | string,
  { minimum = WORD_LIST_LIMITS.fewestWords }: { minimum?: number } = {},
): Promise<WordList> {
  try {
    // A whole list may stand on one line.
    const { rows } = await readList(input, { columns: 2 * WORD_LIST_LIMITS.mostWords, cells: 100_000 });
    return checkEntries(listEntries(rows), minimum);
  } catch (error) {
    if (error instanceof UnreadableFile) return { words: [], duplicates: [], problems: [error.message] };
    throw error;
  }
}

function checkEntries(entries: Entry[], minimum: number): WordList {
  const spellings = new Map<string, string>();
  const duplicates = new Set<string>();
  const faults: string[] = [];

  for (const entry of entries) {
    const fault = faultOf(entry);
    const folded = foldWord(entry.text);
    const earlier = spellings.get(folded);
    if (fault) faults.push(fault);
    else if (earlier) duplicates.add(earlier);
    else spellings.set(folded, entry.text);
  }

  const problems = faults.slice(0, MOST_PROBLEMS_SHOWN);
  if (faults.length > problems.length)
    problems.push(`${faults.length - problems.length} more can't be used.`);
  problems.push(...countProblems(spellings.size, minimum));
  return { words: [...spellings.values()], duplicates: [...duplicates], problems };
}

function faultOf({ row, text }: Entry): string | undefined {
  const { wordLength } = WORD_LIST_LIMITS;
  if (characterCount(text) > wordLength) {
    const start = [...text].slice(0, wordLength).join('');
    return `Row ${row}: "${start}…" is longer than ${wordLength} characters. If it is several words, put commas or line breaks between them.`;
  }
  if (text.includes('\ufffd')) {
    return `Row ${row}: "${text}" has lost a letter to a wrong encoding. Type it again, and save the file as UTF-8.`;
  }
  if (MARKUP.test(text)) return `Row ${row}: "${text}" has HTML left in it. Paste the list as plain text.`;
  return undefined;
}

function countProblems(count: number, minimum: number): string[] {
  const { mostWords } = WORD_LIST_LIMITS;
  const found = `The list has ${count} different ${count === 1 ? 'word' : 'words'}`;
  if (count < minimum) return [`${found}, and a pack needs at least ${minimum}.`];
  return count > mostWords ? [`${found}, and a pack holds at most ${mostWords}.`] : [];
}

import {
  type FileAccount,
  type FileQuery,
  type LeftOut,
  LIMITS,
  message,
  type Message,
  PACK_LIMITS,
} from '@tradecraft/contracts';
import { accountOf, readTable } from '@tradecraft/tabular';
import { CardIndex, characterCount, languageOfList } from '@tradecraft/words';
import { jsonEntries } from './json-list';
import { listEntries, type Entry } from './list-layout';

export const WORD_LIST_LIMITS = {
  fewestWords: PACK_LIMITS.cards.words.fewest,
  mostWords: PACK_LIMITS.cards.words.most,
  wordLength: LIMITS.cardWordLength,
} as const;

const MOST_PROBLEMS_SHOWN = 20;
/** A closing tag or an entity, whose semicolon was taken for a separator. `<div>` and `R&D` are fair cards. */
const MARKUP = /.<\/[a-z]\w*>|&(nbsp|amp|quot|lt|gt|#\d+)\b/;

export interface WordList extends FileAccount {
  /** Each word once, in the spelling and the order in which it first came. */
  words: string[];
  /** The words that came more than once, each named once. */
  duplicates: string[];
  /** Why the list can't be a pack as it is. */
  problems: Message[];
}

export interface WordListOptions extends FileQuery {
  minimum?: number;
  /** The one in which two spellings are judged to be one word. */
  language?: string;
}

const inRow = (row: number, problem: Message) =>
  row > 0 ? message('file.problemInRow', { row, problem }) : problem;

/** Reads a pasted list, or a text, CSV, JSON or xlsx file. A file that can't be read is a problem, not an exception. */
export async function readWordList(
  input: Uint8Array | string,
  options: WordListOptions = {},
): Promise<WordList> {
  // A whole list may stand on one line.
  const limits = { columns: 2 * WORD_LIST_LIMITS.mostWords, cells: 100_000 };
  const table = await readTable(input, { ...options, limits, separators: 'all' });
  const refused = (problem: Message) => ({
    words: [],
    duplicates: [],
    problems: [problem],
    ...accountOf(table.source),
  });
  if ('fault' in table) return refused(inRow(table.fault.row, table.fault.reason));

  const leftOut: LeftOut[] = [];
  const entries = 'json' in table ? jsonEntries(table.json, leftOut) : listEntries(table.rows, leftOut);
  if (!entries) return refused(message('file.words.brokenJson'));
  return { ...checkEntries(entries, options), ...accountOf(table.source, leftOut) };
}

function checkEntries(
  entries: Entry[],
  { minimum = WORD_LIST_LIMITS.fewestWords, language }: WordListOptions,
) {
  const index = new CardIndex<string>(
    languageOfList(
      entries.map(({ text }) => text),
      language,
    ),
  );
  const words: string[] = [];
  const duplicates = new Set<string>();
  const faults: Message[] = [];

  for (const { row, text } of entries) {
    const fault = faultOf(text);
    const earlier = fault ? undefined : index.meet(text, text);
    if (fault) faults.push(inRow(row, fault));
    else if (earlier) duplicates.add(earlier);
    else words.push(text);
  }

  const problems = faults.slice(0, MOST_PROBLEMS_SHOWN);
  if (faults.length > problems.length)
    problems.push(message('file.words.more', { count: faults.length - problems.length }));
  const [count, limit] = [words.length, WORD_LIST_LIMITS.mostWords];
  if (count < minimum) problems.push(message('file.words.tooFew', { count, limit: minimum }));
  if (count > limit) problems.push(message('file.words.tooMany', { count, limit }));
  return { words, duplicates: [...duplicates], problems };
}

function faultOf(text: string): Message | undefined {
  const limit = WORD_LIST_LIMITS.wordLength;
  if (characterCount(text) > limit)
    return message('file.words.tooLong', { start: [...text].slice(0, limit).join(''), limit });
  if (text.includes('\ufffd')) return message('file.words.lostLetter', { text });
  return MARKUP.test(text) ? message('file.words.markup', { text }) : undefined;
}

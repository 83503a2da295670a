import { type Book, CLUE_RULES, type ClueRule, message } from '@tradecraft/contracts';
import { csvLines, type CsvValue } from '@tradecraft/tabular';
import { jsonObject } from '../../platform/capped-export';
import { OverCap, runCapped } from '../../platform/capped-work';
import { t } from '../../platform/i18n';
import { FILE_CAPS } from '../../platform/read-capped';
import { badRequest, Refusal } from '../../platform/refusal';
import type { BookWork } from './book-worker';

const COLUMNS = [
  'kind',
  'date',
  'clue',
  'words',
  'verdict',
  'rule',
  'note',
  'annotations',
  'overruled',
] as const;
type Line = Partial<Record<(typeof COLUMNS)[number], string>>;

const dayOf = (at: number) => new Date(at).toISOString().slice(0, 10);
const titleOf = (rule?: ClueRule) => rule && t(`term.clueRule.${rule}.title`);

const rowOf = (line: Line) => COLUMNS.map((column) => line[column]);

function* rowsOf({ guidance, pairs, rulings }: Book): Iterable<CsvValue[]> {
  yield COLUMNS.map((column) => t(`bookFile.columns.${column}`));
  for (const rule of CLUE_RULES.filter((each) => guidance[each]))
    yield rowOf({ kind: t('bookFile.kind.guidance'), rule: titleOf(rule), note: guidance[rule] });
  for (const { clue, word, verdict, rule, note } of pairs)
    yield rowOf({
      kind: t('bookFile.kind.pair'),
      clue,
      words: word,
      verdict: t(`precedents.verdict.${verdict}`),
      rule: titleOf(rule),
      note,
    });
  for (const { at, clue, words, verdict, rule, note, annotations, overruled } of rulings)
    yield rowOf({
      kind: t('bookFile.kind.ruling'),
      date: dayOf(at),
      clue,
      words: words.join(', '),
      verdict: t(`precedents.verdict.${verdict}`),
      rule: titleOf(rule),
      note,
      annotations: annotations?.join('\n'),
      overruled: overruled && `${dayOf(overruled.at)} ${overruled.note ?? ''}`.trim(),
    });
}

export const bookCsv = (book: Book) => csvLines(rowsOf(book));

export const bookJson = (book: Book) =>
  jsonObject({ ...book, pairs: book.pairs.values(), rulings: book.rulings.values() });

export async function readBook(bytes: Buffer): Promise<Book> {
  const entry = new URL('./book-worker.js', import.meta.url);
  const read = await runCapped<BookWork>(entry, bytes, FILE_CAPS).catch((error: unknown) => {
    if (!(error instanceof OverCap)) throw error;
    // The largest book is far within the caps: only another kind of file fills the heap, and only a busy machine is slow.
    if (error.cap === 'memory') return null;
    throw new Refusal(503, 'try-again', message('file.unreadable.busy'));
  });
  if (!read) throw new Refusal(422, 'not-a-book', message('refusal.moderation.notABook'));
  if ('fault' in read) throw badRequest(read.fault);
  return read.book;
}

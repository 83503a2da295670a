// Tells the words of a list from what people put around them: titles, column headers, numbering and bullets.
import type { TableRow } from '@tradecraft/tabular';
import { foldWord } from '@tradecraft/words';

export interface Entry {
  row: number;
  text: string;
}

const titles = (list: string) => new Set(list.split(/,\s*/).map(foldWord));

const WORD_TITLES = titles(`word, words, word list, wordlist, codename, codenames, code word, cards, terms,
  mot, mots, wort, wörter, begriff, begriffe, palabra, palabras, parola, parole, palavra, palavras, woord,
  woorden, słowo, słowa, слово, слова, 单词, 词语, 単語, 단어, كلمة, מילה`);
/** These could as well be a list's first word, so they need more evidence. */
const POSSIBLE_WORD_TITLES = titles('card, term, name, text, item, entry, carte, karte, carta');
const OTHER_TITLES =
  titles(`#, no, no., nr, nr., id, index, number, category, theme, topic, type, note, notes,
  comment, comments, description, hint, language, translation, difficulty, source, author`);

const HEADER_WITHIN_ROWS = 6;
const COMMENT = /^(# |\/\/)/;
const BULLET = /^(?:[•◦▪▫■□●○‣⁃∙·・☐✓✔➢→\uf0a7\uf0b7]|[-–—*+>](?= )|[-–*](?=\p{L})|\[[ x]?\]) ?/u;
const NUMBERING = /^(?:\(?\p{Nd}{1,4}(?:[.)．）](?: |$|(?=\p{L})))|#\d{1,4}[.:]? )/u;
const LOOSE_NUMBERING = /^(\d{1,4})(?: ?[-–:] ?| |$)/;
const SOMETHING_TO_READ = /[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]/u;

export function listEntries(allRows: TableRow[]): Entry[] {
  const rows = allRows.filter(({ cells }) => !COMMENT.test(cells[0] ?? ''));
  const entries = wordCells(rows)
    .flatMap(({ row, cells }) => cells.map((text) => ({ row, text })))
    .filter(({ text }) => text !== '');
  return withoutLooseNumbering(entries)
    .map(({ row, text }) => ({ row, text: text.replace(BULLET, '').replace(NUMBERING, '') }))
    .filter(({ text }) => SOMETHING_TO_READ.test(text));
}

const titleOf = (cell: string) => foldWord(cell).replace(/ ?[:*]$/, '');
const filledCells = (row?: TableRow) => row?.cells.filter((cell) => cell !== '') ?? [];
const isWordTitle = (cell: string) => WORD_TITLES.has(titleOf(cell).replace(/ ?\d{1,2}$/, ''));

function wordCells(rows: TableRow[]): TableRow[] {
  for (const [index, header] of rows.slice(0, HEADER_WITHIN_ROWS).entries()) {
    const body = rows.slice(index + 1);
    const columns = new Set(wordColumns(header, body));
    if (columns.size > 0) {
      return filledCells(header).length === 1
        ? body
        : body.map(({ row, cells }) => ({ row, cells: cells.filter((_, column) => columns.has(column)) }));
    }
    if (!couldBeTitle(header, body[0])) break;
  }
  const [first, ...rest] = rows;
  return first && isLoneTitle(first, rest) ? rest : rows;
}

/** The columns that this row names as holding words; none if it is no header. */
function wordColumns(header: TableRow, body: TableRow[]): number[] {
  const columnsWhere = (test: (cell: string) => boolean) =>
    header.cells.flatMap((cell, column) => (test(cell) ? [column] : []));
  const filled = filledCells(header);
  const hasOtherTitle = filled.some((cell) => OTHER_TITLES.has(titleOf(cell)));

  const certain = columnsWhere(isWordTitle);
  // WORD may also be one of many words on a list's first line.
  const headsColumns =
    hasOtherTitle || filled.length === certain.length || (filled.length <= 3 && body.length > 0);
  if (certain.length > 0) return headsColumns ? certain : [];

  const standsOut =
    filled.length === 1 && !body.some((row) => caseOf(filledCells(row)[0]) === caseOf(filled[0]));
  return hasOtherTitle || standsOut ? columnsWhere((cell) => POSSIBLE_WORD_TITLES.has(titleOf(cell))) : [];
}

const caseOf = (text = '') =>
  text === text.toLowerCase() ? 'lower' : text === text.toUpperCase() ? 'upper' : 'mixed';

const isSetApart = (row: TableRow, next?: TableRow) => next !== undefined && next.row > row.row + 1;

const couldBeTitle = (row: TableRow, next?: TableRow) =>
  filledCells(row).length <= 3 &&
  (isSetApart(row, next) ||
    filledCells(row).some((cell) => /[ :]/.test(cell)) ||
    filledCells(row).length < filledCells(next).length);

/** Without a header below it, a title ends in a colon, or is a phrase with the list's only empty row under it. */
function isLoneTitle(first: TableRow, rest: TableRow[]): boolean {
  const [text = '', ...others] = filledCells(first);
  const restIsUnbroken = !rest.some((row, index) => isSetApart(row, rest[index + 1]));
  return (
    others.length === 0 &&
    (text.endsWith(':') || (text.includes(' ') && isSetApart(first, rest[0]) && restIsUnbroken))
  );
}

/** A bare number, as in `7 apple` or in a column of its own, is numbering only where the list counts upwards. */
function withoutLooseNumbering(entries: Entry[]): Entry[] {
  const numbers = entries.flatMap(({ text }) => LOOSE_NUMBERING.exec(text)?.[1] ?? []).map(Number);
  const steps = numbers.filter((number, index) => number === (numbers[index - 1] ?? NaN) + 1).length;
  const isBareNumber = ({ text }: Entry) => /^\d+$/.test(text);
  if (steps < Math.max(2, entries.length * 0.3) || entries.every(isBareNumber)) return entries;

  // Only a row's first cell can be its number, so that the card 1984 stays.
  const isOneLine = entries[0]?.row === entries.at(-1)?.row;
  return entries.map((entry, index) =>
    isOneLine || entry.row !== entries[index - 1]?.row
      ? { ...entry, text: entry.text.replace(LOOSE_NUMBERING, '') }
      : entry,
  );
}

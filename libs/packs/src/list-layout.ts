// Tells the words of a list from what people put around them: titles, column headers, numbering and bullets.
import type { LeftOut } from '@tradecraft/contracts';
import { type TableRow, textOfRow } from '@tradecraft/tabular';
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
  comment, comments, description, hint, language, translation, difficulty, source, author, meaning, definition,
  example, points, score, level, tags, set, pack, count, added by, date, timestamp, kategorie, catégorie, categoría,
  english, french, german, spanish, italian, portuguese, dutch, polish, russian, japanese, chinese`);

const HEADER_WITHIN_ROWS = 6;
const COMMENT = /^(#{1,6} |\/\/)/;
const SECTION = /^(.+:|\[.{2,}\]|\*\*.+:\*\*|[=-]{2,} ?\p{L}.* ?[=-]{2,})$/u;
const LABEL = /^(\p{L}[^:]*:) (.+)$/u;
const TITLE_WORD = /\b(words?|list|pack|cards|codenames|edition|deck)\b/i;
const BULLET = /^(?:[•◦▪▫■□●○‣⁃∙·・☐✓✔➢→\uf0a7\uf0b7]|[-–—*+>](?= )|[-–*](?=\p{L})|\[[ x]?\]) ?/u;
const NUMBERING = /^(?:\(?\p{Nd}{1,4}(?:[.)．）](?: |$|(?=\p{L})))|#\d{1,4}[.:]? )/u;
const NUMBERED = /^\d+:$/;
const LOOSE_NUMBERING = /^(\d{1,4})(?: ?[-–:] ?| |$)/;
const SOMETHING_TO_READ = /[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]/u;

/** The entries of a list. Whatever else it holds, but for bullets and numbering, is added to `leftOut`. */
export function listEntries(allRows: TableRow[], leftOut: LeftOut[]): Entry[] {
  const omit: LeaveOut = (rows, reason) => {
    for (const row of rows) leftOut.push({ row: row.row, text: textOfRow(row), reason });
  };
  const isComment = ({ cells }: TableRow) => COMMENT.test(cells[0] ?? '');
  omit(allRows.filter(isComment), 'remark');
  const rows = wordCells(
    allRows.filter((row) => !isComment(row)),
    omit,
    leftOut,
  );
  const isSection = (row: TableRow) =>
    filledCells(row).length === 1 && SECTION.test(textOfRow(row)) && !NUMBERED.test(textOfRow(row));
  omit(rows.filter(isSection), 'heading');

  const entries = withoutLabels(
    rows.filter((row) => !isSection(row)),
    leftOut,
  ).flatMap(({ row, cells }) => cells.flatMap(cardsIn).map((text) => ({ row, text })));
  return withoutLooseNumbering(withoutBrackets(entries))
    .map(({ row, text }) => ({ row, text: text.replace(BULLET, '').replace(NUMBERING, '') }))
    .filter(({ row, text }) => {
      if (text === '' || SOMETHING_TO_READ.test(text)) return text !== '';
      leftOut.push({ row, text, reason: 'symbols' });
      return false;
    });
}

type LeaveOut = (rows: TableRow[], reason: LeftOut['reason']) => void;

const titleOf = (cell: string) => foldWord(cell).replace(/ ?[:*]$/, '');
const filledCells = (row?: TableRow) => row?.cells.filter((cell) => cell !== '') ?? [];
export const isWordTitle = (cell: string) => WORD_TITLES.has(titleOf(cell).replace(/ ?\d{1,2}$/, ''));
export const mayBeWordTitle = (cell: string) => POSSIBLE_WORD_TITLES.has(titleOf(cell));

/** A cell of two parts is one card, such as a wrapped one or "Either / Or". One of more is a list. */
function cardsIn(cell: string): string[] {
  const parts = cell.split(/\n| [/•·] /);
  return parts.length > 2 ? parts : [cell.replace('\n', ' ')];
}

/** "Animals: cat, dog" names a group, where most lines start in that way. */
function withoutLabels(rows: TableRow[], leftOut: LeftOut[]): TableRow[] {
  const labelOf = ({ cells }: TableRow) => (cells.length > 1 ? LABEL.exec(cells[0] ?? '') : null);
  if (rows.filter(labelOf).length * 2 <= rows.length) return rows;
  return rows.map((source) => {
    const [, text, first = ''] = labelOf(source) ?? [];
    if (text) leftOut.push({ row: source.row, text, reason: 'heading' });
    return text ? { ...source, cells: source.cells.with(0, first) } : source;
  });
}

function wordCells(rows: TableRow[], omit: LeaveOut, leftOut: LeftOut[]): TableRow[] {
  for (const [index, header] of rows.slice(0, HEADER_WITHIN_ROWS).entries()) {
    const [above, body] = [rows.slice(0, index), rows.slice(index + 1)];
    const columns = new Set(wordColumns(header, body));
    const isAlone = filledCells(header).length === 1;
    // Further down, WORD alone is a card, unless a title stands apart above it.
    const isUnderTitle = isSetApart(above.at(-1) ?? header, header)
      ? isUnbroken([header, ...body])
      : above.every(isPlainTitle);
    if (columns.size > 0 && (!isAlone || isUnderTitle)) {
      omit(above, 'title');
      for (const text of new Set(header.cells.filter((_, column) => columns.has(column))))
        leftOut.push({ row: header.row, text, reason: 'heading' });
      return isAlone ? body : keepColumns(header, body, columns, leftOut);
    }
    if (!couldBeTitle(header, body[0])) break;
  }
  const [first, ...rest] = rows;
  if (!first || !isLoneTitle(first, rest)) return rows;
  omit([first], 'title');
  return rest;
}

function keepColumns(
  header: TableRow,
  body: TableRow[],
  columns: Set<number>,
  leftOut: LeftOut[],
): TableRow[] {
  header.cells.forEach((text, column) => {
    if (text && !columns.has(column)) leftOut.push({ row: 0, text, reason: 'column' });
  });
  return body.map(({ row, cells }) => {
    const isStray = (text: string, column: number) => !header.cells[column] && !/^\d*$/.test(text);
    for (const text of cells.filter(isStray)) leftOut.push({ row, text, reason: 'remark' });
    return { row, cells: cells.filter((_, column) => columns.has(column)) };
  });
}

/** Figures, sentences or a few values over and over describe cards, and are none. */
function describesCards(column: number, body: TableRow[]): boolean {
  const cells = body.flatMap((row) => row.cells[column] || []);
  const isFigureOrSentence = (cell: string) => /^[\d.,:/ -]+$/.test(cell) || cell.split(' ').length > 3;
  return (
    new Set(cells).size * 2 <= cells.length || cells.filter(isFigureOrSentence).length * 2 > cells.length
  );
}

/** The columns that this row names as holding words; none if it is no header. */
function wordColumns(header: TableRow, body: TableRow[]): number[] {
  const columnsWhere = (test: (cell: string, column: number) => boolean) =>
    header.cells.flatMap((cell, column) => (cell && test(cell, column) ? [column] : []));
  const filled = filledCells(header);
  if (body.length === 0) return [];

  const certain = columnsWhere(isWordTitle);
  const columns = certain.length > 0 ? certain : columnsWhere(mayBeWordTitle);
  if (filled.length === 1) {
    const standsOut = () => !body.some((row) => caseOf(filledCells(row)[0]) === caseOf(filled[0]));
    return certain.length > 0 || standsOut() ? columns : [];
  }
  // WORD may also be one card of several on a list's first line, so most of its neighbours must be headings too.
  const others = columnsWhere((_, column) => !columns.includes(column));
  const titled = columnsWhere(
    (cell, column) =>
      !columns.includes(column) && (OTHER_TITLES.has(titleOf(cell)) || describesCards(column, body)),
  );
  return (others.length === 0 ? certain.length > 0 : titled.length * 2 > others.length) ? columns : [];
}

const caseOf = (text = '') =>
  text === text.toLowerCase() ? 'lower' : text === text.toUpperCase() ? 'upper' : 'mixed';

const isSetApart = (row: TableRow, next?: TableRow) => next !== undefined && next.row > row.row + 1;

const couldBeTitle = (row: TableRow, next?: TableRow) =>
  filledCells(row).length <= 3 &&
  (isSetApart(row, next) ||
    filledCells(row).some((cell) => /[ :]/.test(cell)) ||
    filledCells(row).length < filledCells(next).length);

const isUnbroken = (rows: TableRow[]) => !rows.some((row, index) => isSetApart(row, rows[index + 1]));

const isPlainTitle = (row: TableRow) =>
  /:$|( \S+){3}/.test(textOfRow(row)) || (textOfRow(row).includes(' ') && TITLE_WORD.test(textOfRow(row)));

/** Without a header below it, a title has the list's only empty row under it, and doesn't look like the cards. */
function isLoneTitle(first: TableRow, rest: TableRow[]): boolean {
  const [text = '', ...others] = filledCells(first);
  if (others.length > 0 || !text.includes(' ') || !isSetApart(first, rest[0]) || !isUnbroken(rest))
    return false;
  const alike = rest.filter((row) => caseOf(filledCells(row)[0]) === caseOf(text));
  return isPlainTitle(first) || text.split(' ').length > 2 || alike.length * 2 < rest.length;
}

/** A list from a program's source, as in `[apple, pear]`. */
function withoutBrackets(entries: Entry[]): Entry[] {
  if (!/^\[[^\]]*$/.test(entries[0]?.text ?? '') || !entries.at(-1)?.text.endsWith(']')) return entries;
  return entries.map(({ row, text }) => ({ row, text: text.replace(/^\[ ?| ?\]$/g, '') }));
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

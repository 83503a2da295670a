import { guardFormula } from './formulas';

export type CsvValue = string | number | boolean | null | undefined;

// Every separator that a reader might guess is quoted, not only the comma.
const NEEDS_QUOTES = /[",;|\t\r\n\u0085\u2028\u2029]|^\s|\s$/;

/**
 * CSV in which text stays text: `=SUM(A1)` is written as `'=SUM(A1)`, and `readTable` undoes that. Pass numbers
 * as numbers, so that -3 stays one. It starts with a byte-order mark, without which Excel misreads UTF-8.
 */
export function writeCsv(rows: readonly (readonly CsvValue[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(writeCell).join(',')}\r\n`).join('')}`;
}

function writeCell(value: CsvValue): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = guardFormula(value);
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

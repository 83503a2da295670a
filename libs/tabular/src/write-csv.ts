import Papa from 'papaparse';
import { guardFormula } from './formulas';

export type CsvValue = string | number | boolean | null | undefined;

// Every separator that a reader might guess is quoted, not only the comma.
const quotes = (value: unknown) => typeof value === 'string' && /[;|\t\u0085\u2028\u2029]/.test(value);

/**
 * CSV in which text stays text: `=SUM(A1)` is written as `'=SUM(A1)`, and `readTable` undoes that. Pass numbers
 * as numbers, so that -3 stays one. It starts with a byte-order mark, without which Excel misreads UTF-8.
 */
export const writeCsv = (rows: Iterable<readonly CsvValue[]>): string => [...csvLines(rows)].join('');

/** The same, a line at a time. */
export function* csvLines(rows: Iterable<readonly CsvValue[]>): Iterable<string> {
  yield '\ufeff';
  for (const row of rows) {
    const guarded = row.map((value) => (typeof value === 'string' ? guardFormula(value) : value));
    yield `${Papa.unparse([guarded], { quotes })}\r\n`;
  }
}

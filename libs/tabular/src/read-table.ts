import { tidyText } from '@tradecraft/words';
import type { Cell } from './cell';
import { decodeText } from './decode-text';
import { delimitedCells, type Separators } from './delimited';
import { isZip, refuseOtherFormats, refuseUnlessPlainText } from './file-kinds';
import { figure, refuseIfTooLarge, TABLE_LIMITS, type TableLimits } from './limits';
import { UnreadableFile } from './unreadable-file';
import { visitWorkbookCells } from './workbook';

export interface TableRow {
  /** The row's number in a spreadsheet, where empty rows count too. */
  row: number;
  /** Tidied text, up to the row's last cell that holds something. */
  cells: string[];
}

export interface Table {
  rows: TableRow[];
}

/**
 * Reads pasted text, a delimited file in any common encoding, or the first visible sheet of an xlsx workbook
 * that holds something. The kind of file is told from its content.
 *
 * @throws UnreadableFile
 */
export const readTable = (input: Uint8Array | string, limits?: Partial<TableLimits>): Promise<Table> =>
  readRows(input, limits, 'likeliest');

/** As `readTable`, for a list that was typed freely: every kind of separator counts, unless it is in quotes. */
export const readList = (input: Uint8Array | string, limits?: Partial<TableLimits>): Promise<Table> =>
  readRows(input, limits, 'all');

async function readRows(
  input: Uint8Array | string,
  ownLimits: Partial<TableLimits> | undefined,
  separators: Separators,
): Promise<Table> {
  const limits = { ...TABLE_LIMITS, ...ownLimits };
  refuseIfTooLarge(Buffer.byteLength(input), limits);

  const rows: TableRow[] = [];
  let cells = 0;
  const add = (cell: Cell) => {
    cells += addCell(rows, cell, limits);
    if (cells > limits.cells)
      throw new UnreadableFile(`The file has more than ${figure(limits.cells)} cells.`);
  };
  if (typeof input !== 'string' && isZip(input)) await visitWorkbookCells(input, limits, add);
  else for (const cell of delimitedCells(plainText(input), separators)) add(cell);
  return { rows };
}

function plainText(input: Uint8Array | string): string {
  if (typeof input !== 'string') refuseOtherFormats(input);
  const text = typeof input === 'string' ? input.replace(/^\ufeff+/, '') : decodeText(input);
  refuseUnlessPlainText(text);
  return text;
}

/** Gives the number of cells by which the table grew. */
function addCell(rows: TableRow[], { row, column, text }: Cell, limits: TableLimits): number {
  if (text.length > limits.cellLength) {
    throw new UnreadableFile(`Row ${row} has a cell of more than ${figure(limits.cellLength)} characters.`);
  }
  const tidy = tidyText(text);
  if (tidy === '') return 0;
  if (column > limits.columns) {
    throw new UnreadableFile(`Row ${row} has more than ${figure(limits.columns)} columns.`);
  }

  let last = rows.at(-1);
  if (last?.row !== row) rows.push((last = { row, cells: [] }));
  if (rows.length > limits.rows) {
    throw new UnreadableFile(`The file has more than ${figure(limits.rows)} rows.`);
  }
  const before = last.cells.length;
  while (last.cells.length < column) last.cells.push('');
  last.cells[column - 1] = tidy;
  return last.cells.length - before;
}

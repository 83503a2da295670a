import { tidyText } from '@tradecraft/words';
import { stripVTControlCharacters } from 'node:util';
import { figure, type TableLimits } from './limits';
import { UnreadableFile } from './unreadable-file';

/** A cell that holds something, as a reader finds it. Rows and columns count from 1. */
export interface Cell {
  row: number;
  column: number;
  text: string;
}

export interface TableRow {
  /** The row's number in a spreadsheet, where empty rows count too. */
  row: number;
  /** Tidied text, up to the row's last cell that holds something. */
  cells: string[];
}

/** Gathers the cells that a reader finds into tidy rows, and stops the reader at the first limit it passes. */
export function gatherRows(limits: TableLimits, read: (found: (cell: Cell) => void) => void): TableRow[] {
  const rows: TableRow[] = [];
  let cells = 0;
  read((cell) => {
    cells += addCell(rows, cell, limits);
    if (cells > limits.cells)
      throw new UnreadableFile(`The file has more than ${figure(limits.cells)} cells.`);
  });
  return rows;
}

/** Gives the number of cells by which the table grew. */
function addCell(rows: TableRow[], { row, column, text }: Cell, limits: TableLimits): number {
  if (text.length > limits.cellLength) {
    throw new UnreadableFile(`Row ${row} has a cell of more than ${figure(limits.cellLength)} characters.`);
  }
  const tidy = tidyText(text.includes('\x1b') ? stripVTControlCharacters(text) : text);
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

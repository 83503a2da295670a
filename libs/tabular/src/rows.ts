import { message } from '@tradecraft/contracts';
import { tidyText } from '@tradecraft/words';
import { stripVTControlCharacters } from 'node:util';
import type { TableLimits } from './limits';
import { UnreadableFile } from './unreadable-file';

export interface TableRow {
  /** The row's number in a spreadsheet, where empty rows count too. */
  row: number;
  /** Tidied text, up to the row's last cell that holds something. Lines within a cell stay apart. */
  cells: string[];
}

const tidyCell = (text: string) =>
  (text.includes('\x1b') ? stripVTControlCharacters(text) : text)
    .split(/[\r\n]+/)
    .map(tidyText)
    .filter(Boolean)
    .join('\n');

/** The rows of a grid that hold something. It stops at the first limit that is passed. */
export function gatherRows(grid: readonly (readonly string[])[], limits: TableLimits): TableRow[] {
  const rows: TableRow[] = [];
  let [cellCount, characters] = [0, 0];
  const holdTo = (name: Exclude<keyof TableLimits, 'bytes' | 'unpackedBytes'>, count: number, row = 0) => {
    const limit = limits[name];
    if (count > limit) throw new UnreadableFile(message(`file.unreadable.${name}`, { limit }), row);
  };

  for (const [index, written] of grid.entries()) {
    const row = index + 1;
    const cells = written.map((text) => {
      holdTo('cellLength', text.length, row);
      holdTo('characters', (characters += text.length));
      return text && tidyCell(text);
    });
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (cells.length === 0) continue;
    holdTo('columns', cells.length, row);
    holdTo('cells', (cellCount += cells.length));
    holdTo('rows', rows.push({ row, cells }));
  }
  return rows;
}

/** A row as one line of text, by which to name it. */
export const textOfRow = ({ cells }: TableRow): string =>
  cells.filter(Boolean).join(', ').replaceAll('\n', ', ');

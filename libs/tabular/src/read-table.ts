import { decodeText } from './decode-text';
import { visitDelimitedCells, type Separators } from './delimited';
import { isZip, refuseOtherFormats, refuseUnlessPlainText } from './file-kinds';
import { refuseIfTooLarge, TABLE_LIMITS, type TableLimits } from './limits';
import { gatherRows, type TableRow } from './rows';
import { readWorkbook } from './workbook';

export interface Table {
  rows: TableRow[];
}

/**
 * Reads pasted text, a delimited file in any common encoding, or an xlsx workbook's first visible sheet that is
 * more than a cover note. The kind of file is told from its content.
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

  if (typeof input !== 'string' && isZip(input)) return { rows: await readWorkbook(input, limits) };
  const text = plainText(input);
  return { rows: gatherRows(limits, (found) => visitDelimitedCells(text, separators, found)) };
}

function plainText(input: Uint8Array | string): string {
  if (typeof input !== 'string') refuseOtherFormats(input);
  const text = typeof input === 'string' ? input.replace(/^\ufeff+/, '') : decodeText(input);
  refuseUnlessPlainText(text);
  return text;
}

import { type FileAccount, type FileQuery, type LeftOut, message } from '@tradecraft/contracts';
import { decodeText } from './decode-text';
import { readDelimited, type Separators } from './delimited';
import { isZip, refuseOtherFormats, refuseUnlessPlainText, startsLikeJson } from './file-kinds';
import { TABLE_LIMITS, type TableLimits } from './limits';
import { gatherRows, type TableRow } from './rows';
import { UnreadableFile } from './unreadable-file';
import { readWorkbook, type Sheet } from './workbook';

/** A sheet this short gives way to a longer one after it. */
const COVER_NOTE_ROWS = 4;

/** How a file was opened. Reading fills it in as it goes, so that it is known even if a later step fails. */
export type Source = Pick<FileAccount, 'encoding' | 'sheet' | 'sheets'>;

export interface TableOptions extends FileQuery {
  limits?: Partial<TableLimits>;
  /** `all` is for a list that was typed freely: every kind of separator counts, unless it is in quotes. */
  separators?: Separators;
  /** Whether a workbook's sheet is the one to read. */
  isWanted?: (rows: TableRow[]) => boolean;
}

export type Table = { source: Source } & (
  { rows: TableRow[] } | { json: string } | { fault: UnreadableFile }
);

/** Reads pasted text, a delimited file or one sheet of an xlsx workbook. The kind is told from the content. */
export async function readTable(input: Uint8Array | string, options: TableOptions = {}): Promise<Table> {
  const limits = { ...TABLE_LIMITS, ...options.limits };
  const source: Source = {};
  try {
    const bytes = Buffer.byteLength(input);
    if (bytes > limits.bytes)
      throw new UnreadableFile(message('file.unreadable.tooLarge', { bytes, limit: limits.bytes }));
    if (typeof input !== 'string' && isZip(input)) {
      const sheets = await readWorkbook(input, limits.unpackedBytes);
      return { source, rows: chooseSheet(sheets, { ...options, limits }, source) };
    }

    if (typeof input !== 'string') refuseOtherFormats(input);
    const decoded =
      typeof input === 'string' ? { text: input, encoding: 'utf-8' } : decodeText(input, options.encoding);
    source.encoding = decoded.encoding;
    const text = decoded.text.replace(/^\ufeff+/, '');
    refuseUnlessPlainText(text);
    if (startsLikeJson(text)) return { source, json: text };
    return { source, rows: gatherRows(readDelimited(text, options.separators ?? 'likeliest'), limits) };
  } catch (fault) {
    if (fault instanceof UnreadableFile) return { source, fault };
    throw fault;
  }
}

function chooseSheet(
  all: Sheet[],
  options: TableOptions & { limits: TableLimits },
  source: Source,
): TableRow[] {
  const { sheet: asked, limits, isWanted = (rows) => rows.length > COVER_NOTE_ROWS } = options;
  const filled = all.filter(({ grid }) => grid.some((cells) => cells.some(Boolean)));
  const sheets = (source.sheets = filled.map(({ name }) => name));
  if (asked !== undefined && !sheets.includes(asked))
    throw new UnreadableFile(message('file.unreadable.noSuchSheet', { sheet: asked, sheets }));

  let fullest = { name: asked, rows: [] as TableRow[] };
  for (const { name, isHidden, grid } of filled) {
    if (asked === undefined ? isHidden : name !== asked) continue;
    source.sheet = name;
    const rows = gatherRows(grid, limits);
    if (isWanted(rows)) return rows;
    if (rows.length > fullest.rows.length) fullest = { name, rows };
  }
  source.sheet = fullest.name;
  return fullest.rows;
}

/** What a reader left out, with the sheets that it never saw. */
export function accountOf(source: Source, parts: readonly LeftOut[] = []): FileAccount {
  const otherSheets = source.sheets?.filter((name) => name !== source.sheet) ?? [];
  const leftOut = [
    ...otherSheets.map((text): LeftOut => ({ row: 0, text, reason: 'sheet' })),
    ...parts.toSorted((one, other) => one.row - other.row),
  ];
  return { ...source, ignored: [...new Set(leftOut.map(({ text }) => text))], leftOut };
}

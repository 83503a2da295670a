import { message } from '@tradecraft/contracts';
import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { notATable, type OtherKind } from './file-kinds';
import { UnreadableFile } from './unreadable-file';

const OTHER_ARCHIVES: [part: string, kind: OtherKind][] = [
  ['content.xml', 'openDocument'],
  ['word/document.xml', 'word'],
  ['xl/workbook.bin', 'binaryWorkbook'],
  ['Index/Document.iwa', 'apple'],
];
const WORKBOOK = 'xl/workbook.xml';
const MOST_PARTS = 1000;

export interface Sheet {
  name: string;
  isHidden: boolean;
  grid: string[][];
}

/** The library fills in a grid up to a sheet's last cell, so call this where memory is capped. */
export async function readWorkbook(bytes: Uint8Array, unpackedBytes: number): Promise<Sheet[]> {
  try {
    const tabs = checkedIndex(bytes, unpackedBytes).match(/<(\w+:)?sheet\s[^>]*/g) ?? [];
    // Of the library's builds, this one unpacks no part past the size that was just checked.
    const sheets = await readXlsxFile(Uint8Array.from(bytes).buffer);
    return sheets.map(({ sheet, data }, index) => ({
      name: sheet,
      isHidden: /\sstate="(hidden|veryHidden)"/.test(tabs[index] ?? ''),
      grid: data.map((cells) => cells.map(shownText)),
    }));
  } catch (error) {
    throw error instanceof UnreadableFile ? error : new UnreadableFile(message('file.unreadable.damaged'));
  }
}

/** The part that lists the sheets, if the archive is a workbook within the limits. */
function checkedIndex(bytes: Uint8Array, limit: number): string {
  const parts: string[] = [];
  let unpacked = 0;
  const { [WORKBOOK]: index } = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (parts.push(name) > MOST_PARTS)
        throw new UnreadableFile(message('file.unreadable.parts', { limit: MOST_PARTS }));
      if (/\.(xml|rels)$/.test(name)) unpacked += Math.max(size, originalSize);
      if (unpacked > limit) throw new UnreadableFile(message('file.unreadable.unpacked', { limit }));
      return name === WORKBOOK;
    },
  });
  if (!index) throw notATable(OTHER_ARCHIVES.find(([part]) => parts.includes(part))?.[1] ?? 'zip');
  return strFromU8(index);
}

function shownText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  // A spreadsheet shows 15 digits, which hides the error in a stored 0.30000000000000004.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (!(value instanceof Date) || Number.isNaN(value.getTime())) return '';
  const toTheSecond = new Date(Math.round(value.getTime() / 1000) * 1000);
  return toTheSecond.toISOString().slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
}

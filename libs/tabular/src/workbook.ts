// Spreadsheet libraries unpack everything and fill in a grid up to the last cell, so one cell at XFD1048576 in a
// tiny file exhausts the server's memory. Here cells are handed on one by one, and the limits apply to each.
import { posix } from 'node:path';
import { openArchive, type Archive } from './archive';
import { notATable } from './file-kinds';
import type { TableLimits } from './limits';
import { gatherRows, type TableRow } from './rows';
import { readDateStyles, readSharedStrings, visitSheetCells } from './sheet';
import { UnreadableFile } from './unreadable-file';
import { elements } from './xml';

const OTHER_ARCHIVES: [part: string, what: string][] = [
  ['content.xml', 'an OpenDocument file (.ods or .odt)'],
  ['word/document.xml', 'a Word document'],
  ['xl/workbook.bin', 'a binary workbook (.xlsb)'],
  ['Index/Document.iwa', 'a Numbers or Pages file'],
];
const WORKBOOK = 'xl/workbook.xml';
/** A sheet this short gives way to a longer one after it. */
const COVER_NOTE_ROWS = 4;

export async function readWorkbook(bytes: Uint8Array, limits: TableLimits): Promise<TableRow[]> {
  try {
    return await readMainSheet(await openArchive(bytes, limits.unpackedBytes), limits);
  } catch (cause) {
    if (cause instanceof UnreadableFile) throw cause;
    throw new UnreadableFile('The workbook is damaged or incomplete. Save it again, or as CSV.', { cause });
  }
}

async function readMainSheet(archive: Archive, limits: TableLimits): Promise<TableRow[]> {
  if (!archive.has(WORKBOOK)) {
    throw notATable(OTHER_ARCHIVES.find(([part]) => archive.has(part))?.[1] ?? 'a zip archive');
  }
  const workbook = await archive.read(WORKBOOK);
  const links = elements(await archive.read('xl/_rels/workbook.xml.rels'), 'Relationships', 'Relationship');
  const targets = new Map(links.map((link) => [link.Id, link.Target]));
  const readPart = (target = '') => archive.read(posix.resolve('/xl', target).slice(1));
  const readOptionalPart = async (type: string) => {
    const link = links.find(({ Type }) => Type?.endsWith(`/${type}`));
    return link ? readPart(link.Target) : new Uint8Array();
  };

  const context = {
    sharedStrings: readSharedStrings(await readOptionalPart('sharedStrings')),
    dateStyles: readDateStyles(await readOptionalPart('styles')),
    from1904: ['1', 'true'].includes(elements(workbook, 'workbook', 'workbookPr')[0]?.date1904 ?? ''),
  };
  const visibleTargets = elements(workbook, 'sheets', 'sheet')
    .filter(({ state = 'visible' }) => state === 'visible')
    .map((sheet) => targets.get(Object.entries(sheet).find(([name]) => name.endsWith(':id'))?.[1]));

  let fullest: TableRow[] = [];
  for (const target of new Set(visibleTargets)) {
    const sheet = await readPart(target);
    const rows = gatherRows(limits, (found) => visitSheetCells(sheet, context, found));
    if (rows.length > COVER_NOTE_ROWS) return rows;
    if (rows.length > fullest.length) fullest = rows;
  }
  return fullest;
}

// Spreadsheet libraries unpack everything and fill in a grid up to the last cell, so one cell at XFD1048576 in a
// tiny file exhausts the server's memory. Here cells are handed on one by one, and the limits apply to each.
import { posix } from 'node:path';
import { openArchive, type Archive } from './archive';
import type { Cell } from './cell';
import { notATable } from './file-kinds';
import type { TableLimits } from './limits';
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

export async function visitWorkbookCells(
  bytes: Uint8Array,
  limits: TableLimits,
  visit: (cell: Cell) => void,
): Promise<void> {
  try {
    await visitFirstFilledSheet(await openArchive(bytes, limits.unpackedBytes), visit);
  } catch (cause) {
    if (cause instanceof UnreadableFile) throw cause;
    throw new UnreadableFile('The workbook is damaged or incomplete. Save it again, or as CSV.', { cause });
  }
}

async function visitFirstFilledSheet(archive: Archive, visit: (cell: Cell) => void): Promise<void> {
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

  let filled = false;
  for (const target of new Set(visibleTargets)) {
    visitSheetCells(await readPart(target), context, (cell) => {
      filled = true;
      visit(cell);
    });
    if (filled) return;
  }
}

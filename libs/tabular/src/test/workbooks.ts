import { strToU8, zipSync } from 'fflate';

const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export const zipOf = (parts: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])));

/** A workbook from each sheet's `<row>` elements. Its sheets are called S0, S1 and so on. */
export function workbookOf(sheets: { rows: string; state?: string }[], { strings = '', styles = '' } = {}) {
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`;
  const tabs = sheets.map(
    ({ state = 'visible' }, id) => `<sheet name="S${id}" state="${state}" r:id="${id}"/>`,
  );
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>
      ${sheets.map((_, id) => link(id, 'worksheet', `/xl/worksheets/${id}.xml`)).join('')}
      ${link('strings', 'sharedStrings', 'sharedStrings.xml')}${link('styles', 'styles', 'styles.xml')}
    </Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    ...Object.fromEntries(
      sheets.map(({ rows }, id) => [
        `xl/worksheets/${id}.xml`,
        `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
  });
}

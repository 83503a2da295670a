import { strToU8, zipSync } from 'fflate';

export const zipOf = (parts: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])));

/** A workbook from each sheet's `<row>` elements. */
export function workbookOf(sheets: { rows: string; state?: string }[], { strings = '', styles = '' } = {}) {
  const link = (id, type, target) => `<Relationship Id="${id}" Type="x/${type}" Target="${target}"/>`;
  const tabs = sheets.map(({ state = 'visible' }, id) => `<sheet state="${state}" r:id="${id}"/>`);
  return zipOf({
    'xl/workbook.xml': `<workbook><sheets>${tabs.join('')}</sheets></workbook>`,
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

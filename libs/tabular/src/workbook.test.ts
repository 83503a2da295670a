import fc from 'fast-check';
import { accountOf, readTable } from '.';
import { rowsOf } from './test/read';
import { workbookOf, zipOf } from './test/workbooks';

const textRows = (text, count = 1) =>
  Array.from(
    { length: count },
    (_, at) => `<row r="${at + 1}"><c r="A${at + 1}" t="inlineStr"><is><t>${text}</t></is></c></row>`,
  ).join('');

test('cells read as the spreadsheet shows them, in their own rows and columns', async () => {
  const rows = `
    <row r="3"><c r="A3" t="s"><v>0</v></c><c r="C3" t="s"><v>1</v></c><c r="XFD3" s="0"/></row>
    <row r="4"><c r="A4"><v>0.30000000000000004</v></c><c r="B4" t="b"><v>1</v></c><c r="C4" s="1"><v>45658</v></c>
      <c r="D4" t="str"><f>A1</f><v>two_x000D_lines</v></c></row>`;
  const strings =
    '<si><r><t>Fish </t></r><r><t>&amp; Chips</t></r></si><si><t>東京</t><rPh><t>トウキョウ</t></rPh></si>';
  const styles = '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>';
  expect(await rowsOf(workbookOf([{ rows }], { strings, styles }))).toEqual([
    { row: 3, cells: ['Fish & Chips', '', '東京'] },
    { row: 4, cells: ['0.3', 'TRUE', '2025-01-01', 'two\nlines'] },
  ]);
});

test('hidden sheets, empty ones and a cover note are passed over and named, and any sheet can be chosen', async () => {
  const workbook = workbookOf([
    { rows: textRows('hidden', 9), state: 'hidden' },
    { rows: textRows(' ', 9) },
    { rows: textRows('See the next sheet') },
    { rows: textRows('this', 5) },
    { rows: textRows('later', 9) },
  ]);
  const { rows, source } = await readTable(workbook);
  expect(rows.flatMap((row) => row.cells)).toEqual(Array(5).fill('this'));
  expect(accountOf(source)).toMatchObject({ sheet: 'S3', ignored: ['S0', 'S2', 'S4'] });
  expect(await rowsOf(workbook, { sheet: 'S2' })).toEqual([{ row: 1, cells: ['See the next sheet'] }]);
  await expect(rowsOf(workbook, { sheet: 'S9' })).rejects.toThrow('It has S0, S2, S3 and S4.');
});

test('one long text in thousands of cells is refused before it is tidied', async () => {
  const rows = Array.from(
    { length: 5000 },
    (_, at) => `<row r="${at + 1}"><c r="A${at + 1}" t="s"><v>0</v></c></row>`,
  );
  const workbook = workbookOf([{ rows: rows.join('') }], { strings: `<si><t>${'x'.repeat(9999)}</t></si>` });
  await expect(rowsOf(workbook)).rejects.toThrow('4,000,000 characters in all');
});

test.each([
  ['a cell far to the right', '<row r="1"><c r="XFD1"><v>1</v></c></row>', '256 columns'],
  ['too much XML', ' '.repeat(200_000), 'unpacks to more than 100,000 bytes'],
  ['a missing string', '<row r="1"><c r="A1" t="s"><v>7</v></c></row>', 'damaged'],
])('a workbook with %s is refused', async (_, rows, message) => {
  await expect(rowsOf(workbookOf([{ rows }]), { limits: { unpackedBytes: 100_000 } })).rejects.toThrow(
    message,
  );
});

test('a part that understates its size is not unpacked past it', async () => {
  const bytes = Buffer.from(workbookOf([{ rows: textRows('a') + ' '.repeat(200_000) }]));
  const directoryEntry = bytes.lastIndexOf('PK\x01\x02');
  bytes.writeUInt32LE(100, directoryEntry + 24);
  await expect(rowsOf(bytes)).rejects.toThrow('damaged');
});

test.each([
  ['content.xml', '.ods'],
  ['word/document.xml', 'Word document'],
  ['words.txt', 'zip archive'],
])('an archive with %s is named for what it is', async (part, message) => {
  await expect(rowsOf(zipOf({ [part]: 'x' }))).rejects.toThrow(message);
});

test('a workbook with any byte changed is read or refused, and never crashes', async () => {
  const whole = workbookOf([{ rows: textRows('word') }]);
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (index, byte) => {
      await expect(readTable(whole.with(index, byte))).resolves.toHaveProperty('source');
    }),
    { seed: 1, numRuns: 200 },
  );
});

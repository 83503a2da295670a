import fc from 'fast-check';
import { readTable, UnreadableFile } from '.';
import { workbookOf, zipOf } from './test/workbooks';

const textRow = (text) => `<row><c t="inlineStr"><is><t>${text}</t></is></c></row>`;

test('cells read as the spreadsheet shows them, in their own rows and columns', async () => {
  const rows = `
    <row r="3"><c r="A3" t="s"><v>0</v></c><c r="C3" t="s"><v>1</v></c><c r="XFD3" s="0"/></row>
    <x:row><x:c><x:v>0.30000000000000004</x:v></x:c><c t="b"><v>1</v></c><c s="1"><v>45658</v></c>
      <c t="str"><f>A1</f><v>two_x000D_lines</v></c></row>
    <row r="1048576"/>`;
  const strings =
    '<si><r><t>Fish </t></r><r><t>&amp; Chips</t></r></si><si><t>東京</t><rPh><t>トウキョウ</t></rPh></si>';
  const styles = '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>';
  expect((await readTable(workbookOf([{ rows }], { strings, styles }))).rows).toEqual([
    { row: 3, cells: ['Fish & Chips', '', '東京'] },
    { row: 4, cells: ['0.3', 'TRUE', '2025-01-01', 'two lines'] },
  ]);
});

test('hidden sheets, empty ones and a cover note are passed over, and later sheets are left alone', async () => {
  const sheets = [
    { rows: textRow('hidden').repeat(9), state: 'hidden' },
    { rows: textRow(' ').repeat(9) },
    { rows: textRow('See the next sheet') },
    { rows: textRow('this').repeat(5) },
    { rows: textRow('later').repeat(9) },
  ];
  const { rows } = await readTable(workbookOf(sheets));
  expect(rows.flatMap((row) => row.cells)).toEqual(Array(5).fill('this'));
});

test.each([
  ['a cell in the far corner', '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', '256 columns'],
  ['endless nesting', '<a>'.repeat(1000), '32 levels'],
  ['too much XML', ' '.repeat(200_000), 'unpacks to more than 100,000 bytes'],
  ['a missing string', '<row><c t="s"><v>7</v></c></row>', 'damaged'],
])('a workbook with %s is refused', async (_, rows, message) => {
  await expect(readTable(workbookOf([{ rows }]), { unpackedBytes: 100_000 })).rejects.toThrow(message);
});

test('a part that understates its size is not unpacked past it', async () => {
  const bytes = Buffer.from(workbookOf([{ rows: textRow('a') + ' '.repeat(200_000) }]));
  const directoryEntry = bytes.lastIndexOf('PK\x01\x02');
  bytes.writeUInt32LE(100, directoryEntry + 24);
  await expect(readTable(bytes)).rejects.toThrow('damaged');
});

test.each([
  ['content.xml', '.ods'],
  ['word/document.xml', 'Word document'],
  ['words.txt', 'zip archive'],
])('an archive with %s is named for what it is', async (part, message) => {
  await expect(readTable(zipOf({ [part]: 'x' }))).rejects.toThrow(message);
});

test('a workbook with any byte changed is read or refused, and never crashes', async () => {
  const whole = workbookOf([{ rows: textRow('word') }]);
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (index, byte) => {
      await readTable(whole.with(index, byte)).catch((error) => expect(error).toBeInstanceOf(UnreadableFile));
    }),
    { seed: 1, numRuns: 200 },
  );
});

import { tidyText } from '@tradecraft/words';
import fc from 'fast-check';
import Papa from 'papaparse';
import { readTable, writeCsv } from '.';
import { rowsOf } from './test/read';

const cellsOf = async (input) => (await rowsOf(input)).map((row) => row.cells);

test.each([
  ['commas', 'team,player\nOwls,"Ruiz, Ana"\n'],
  ['semicolons', 'team;player\r\nOwls;Ruiz, Ana'],
  ['tabs', 'team\tplayer\rOwls\tRuiz, Ana\r'],
  ['a Markdown table', 'team | player\n--- | ---\nOwls | Ruiz, Ana'],
  ['a code fence', '```csv\nteam;player\nOwls;Ruiz, Ana\n```'],
  ['terminal colours', 'team;player\n\x1b[32mOwls\x1b[0m;Ruiz, Ana'],
  ['a sep= line', 'sep=;\r\nteam;player\r\nOwls;Ruiz, Ana'],
  ['spaces around quotes', 'team, player\n"Owls" , "Ruiz, Ana" '],
  ['empty rows and trailing separators', '\n;;\nteam;player;;\n \nOwls;Ruiz, Ana;;\n;;;'],
  ['trailing tabs', 'team,player\t\nOwls,"Ruiz, Ana"\t\n'],
  ['invisible characters', '\ufeffteam,\u200bplayer\nOwls\u00a0,"Ruiz,  Ana"\n\x1a'],
])('a table with %s reads like the clean one', async (_, text) => {
  const clean = [
    ['team', 'player'],
    ['Owls', 'Ruiz, Ana'],
  ];
  expect(await cellsOf(text)).toEqual(clean);
  expect(await cellsOf(Buffer.from(text))).toEqual(clean);
});

test.each(['\n', '\r\n', '\r', '\r\r\n'])(
  'rows ending in %j are numbered as in a spreadsheet',
  async (end) => {
    const rows = await rowsOf(['Spring, 2027', '', 'a;"b', 'c"', ';d'].join(end));
    expect(rows).toEqual([
      { row: 1, cells: ['Spring, 2027'] },
      { row: 3, cells: ['a', 'b\nc'] },
      { row: 4, cells: ['', 'd'] },
    ]);
  },
);

test('quotation marks that are part of a name swallow no rows', async () => {
  expect(await cellsOf('"Ace" Lee\tOwls\nJo "Q" Day\tFoxes')).toEqual([
    ['"Ace" Lee', 'Owls'],
    ['Jo "Q" Day', 'Foxes'],
  ]);
});

test.each([
  ['a,b\n"c,d\ne,f', 'Row 2: A cell opens a quotation mark'],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), '.xls'],
  [Buffer.from('%PDF-1.7'), 'a PDF'],
  [Buffer.from('89504e470d0a1a0a', 'hex'), 'a picture'],
  [Buffer.from(Array.from({ length: 600 }, (_, index) => index % 251)), 'a binary file'],
  [Buffer.from('PK\x03\x04 cut short'), 'damaged'],
  ['<html><table>', 'a web page'],
  ['["a", "b"]', 'JSON'],
])('unreadable file %# is refused with its cause', async (input, message) => {
  await expect(rowsOf(input)).rejects.toThrow(message);
});

test.each([
  [{ bytes: 9 }, 'it has 10 bytes, and the limit is 9.'],
  [{ rows: 1 }, 'more than 1 row.'],
  [{ cells: 4 }, 'more than 4 cells'],
  [{ columns: 2 }, 'Row 2: This row has more than 2 columns'],
  [{ cellLength: 1 }, 'Row 1: A cell has more than 1 character.'],
  [{ characters: 5 }, 'more than 5 characters in all'],
])('the limit %j holds', async (limit, message) => {
  const text = 'aa,b\nc,d,e';
  await expect(rowsOf(text, { limits: limit })).rejects.toThrow(message);
  expect(
    await rowsOf(text, {
      limits: { bytes: 10, rows: 2, columns: 3, cells: 5, cellLength: 2, characters: 6 },
    }),
  ).toHaveLength(2);
});

test('formulas are written as text, and numbers as numbers', () => {
  expect(writeCsv([['=SUM(A1)', '+1', '-x', '@a', '\t=1', -3, null, 'a;=1']])).toBe(
    `\ufeff'=SUM(A1),'+1,'-x,'@a,"'\t=1",-3,,"a;=1"\r\n`,
  );
});

const cellOf = (characters) =>
  fc
    .string({ unit: fc.constantFrom(...characters), minLength: 1 })
    .map(tidyText)
    .filter((text) => text !== '');
const tableOf = (cell) => fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }));

test('what is written reads back the same, and holds no formula', async () => {
  await fc.assert(
    fc.asyncProperty(tableOf(cellOf(`aé字 ,;|"'=+-@`)), async (table) => {
      const csv = writeCsv(table);
      expect(await cellsOf(Buffer.from(csv))).toEqual(table);
      const theirs = Papa.parse(csv, { delimiter: ',' }).data.flat();
      expect(theirs.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('what another program writes is read, whatever its separator and line ending', async () => {
  const style = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quotes: fc.boolean(),
  });
  const rows = fc.array(fc.array(cellOf('abé ,;"'), { minLength: 3, maxLength: 3 }));
  await fc.assert(
    fc.asyncProperty(rows, style, async (body, options) => {
      const table = [['team', 'player', 'email'], ...body];
      expect(await cellsOf(Papa.unparse(table, options))).toEqual(table);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('any bytes are read or refused, and never crash', async () => {
  await fc.assert(
    fc.asyncProperty(fc.uint8Array({ size: 'medium' }), async (bytes) => {
      await expect(readTable(bytes)).resolves.toHaveProperty('source');
    }),
    { seed: 1 },
  );
});

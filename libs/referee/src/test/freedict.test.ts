import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { constants, deflateRawSync } from 'node:zlib';
import { createReferee } from '..';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const CHUNK = 100;
const ENTRIES: [headword: string, entry: string][] = [
  ...Array.from({ length: 2000 }, (_, i): [string, string] => [`m${i + 1000}`, `M\nfiller${i}\n`]),
  ['aal', 'Aal /aːl/ <masc>\neel\n'],
  [
    'straße',
    'Straße <fem>\n1. road <n>, [geog.] street (in town)\n   "über die Straße"  - bridge\n see: {lane}\n',
  ],
  ['zwölf', 'zwölf\ntwelve\n'],
];

const encode = (value: number): string => (value >= 64 ? encode(value >> 6) : '') + DIGITS[value % 64];

function dictzip(text: Buffer): Buffer {
  const chunks = Array.from({ length: Math.ceil(text.length / CHUNK) }, (_, i) =>
    deflateRawSync(text.subarray(i * CHUNK, (i + 1) * CHUNK), { finishFlush: constants.Z_FULL_FLUSH }),
  );
  const shorts = (...values: number[]) => Buffer.from(values.flatMap((value) => [value & 0xff, value >> 8]));
  const table = shorts(1, CHUNK, chunks.length, ...chunks.map(({ length }) => length));
  const header = [Buffer.from('1f8b080c000000000003', 'hex'), shorts(table.length + 4), Buffer.from('RA')];
  return Buffer.concat([...header, shorts(table.length), table, Buffer.from('name\0'), ...chunks]);
}

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'freedict-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function install(extension: string, pack: (text: Buffer) => Buffer) {
  let offset = 0;
  const index = ENTRIES.map(([headword, entry]) => {
    const length = Buffer.byteLength(entry);
    offset += length;
    return `${headword}\t${encode(offset - length)}\t${encode(length)}\n`;
  });
  const text = Buffer.from(ENTRIES.map(([, entry]) => entry).join(''));
  writeFileSync(join(folder, 'freedict-deu-eng.index'), index.sort().join(''));
  writeFileSync(join(folder, `freedict-deu-eng.${extension}`), pack(text));
  return createReferee({ dictionaryFolders: [join(folder, 'missing'), folder] });
}

test.each([
  ['dict', (text: Buffer) => text],
  ['dict.dz', dictzip],
])('a .%s dictionary names the translated card', (extension, pack) => {
  const referee = install(extension, pack);
  const board = ['eel', 'road', 'street', 'bridge', 'lane', 'twelve', 'filler777'];
  const translated = (clue: string) =>
    referee
      .check({ clue, board })
      .findings.flatMap(({ rule, word }) => (rule === 'translation' ? [word] : []));

  expect(translated('Aal')).toEqual(['eel']);
  expect(translated('STRASSE')).toEqual(['road', 'street']);
  expect(translated('m1777')).toEqual(['filler777']);
  expect(referee.check({ clue: 'zwölf', board }).findings[0]?.reason).toBe('ZWÖLF is German for TWELVE.');
  expect(referee.check({ clue: 'zwölf', board, language: 'fr' }).verdict).toBe('valid');
});

test('a damaged dictionary is reported once, and checking goes on', () => {
  const warnings: unknown[] = [];
  const { emitWarning } = process;
  process.emitWarning = (warning) => void warnings.push(warning);
  try {
    const referee = install('dict.dz', () => Buffer.from('not a dictionary'));
    expect(referee.check({ clue: 'mice', board: ['mouse'] }).verdict).toBe('invalid');
    expect(referee.check({ clue: 'cheese', board: ['mouse'] }).verdict).toBe('valid');
  } finally {
    process.emitWarning = emitWarning;
  }
  expect(warnings).toEqual([expect.stringMatching(/freedict-deu-eng.*not a dictzip file/)]);
});

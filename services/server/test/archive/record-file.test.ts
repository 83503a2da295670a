import { english } from '@tradecraft/contracts';
import * as recordFile from '../../src/archive/record-file';
import { type Piece, splitRecords } from '../../src/archive/split-records';
import { asLines, shortGame } from './records';

const RECORDS = [shortGame('crème "brûlée" {'), shortGame('ocean')];

function readRecord(piece: Piece) {
  const read = recordFile.readRecord(piece);
  return 'problem' in read
    ? { problem: { ...read.problem, message: english.render(read.problem.message) } }
    : read;
}

function read(file: string | Buffer, most = 10) {
  const split = splitRecords(Buffer.from(file), most);
  if ('pieces' in split) return split.pieces.map(readRecord);
  throw new Error('unreadable' in split ? english.render(split.unreadable) : `more than ${most} records`);
}

const indented = (value: unknown) => JSON.stringify(value, null, 2);

test.each<[string, string | Buffer]>([
  ['a record a line', asLines(...RECORDS)],
  ['Windows line ends and blank lines', `\r\n${asLines(...RECORDS).replaceAll('\n', '\r\n\r\n')}`],
  ['two marked files, joined', RECORDS.map((record) => `\ufeff${asLines(record)}`).join('')],
  ['UTF-16', Buffer.from(`\ufeff${asLines(...RECORDS)}`, 'utf16le')],
  ['a list on one line', JSON.stringify(RECORDS)],
  ['an indented list', indented(RECORDS)],
  ['two files joined with no newline', RECORDS.map((record) => JSON.stringify(record)).join('')],
  ['two lists joined', RECORDS.map((record) => JSON.stringify([record])).join('')],
  ['a line and then an indented record', asLines(RECORDS[0]) + indented(RECORDS[1])],
  ['indented records', RECORDS.map(indented).join('\n')],
])('reads %s', (_name, file) => {
  expect(read(file)).toEqual(RECORDS.map((record) => ({ record, ignored: [] })));
});

test('a bad record is named by its line, move and field, and spoils no other', () => {
  const badCard = {
    ...shortGame('a'),
    moves: [
      { type: 'pass', team: 'red' },
      { type: 'guess', team: 'red', card: 25 },
    ],
  };
  const lines = asLines(
    '{"mode": "cla',
    badCard,
    '',
    { ...shortGame('a'), deal: undefined },
    `"${'x'.repeat(300_000)}"`,
  );
  const problem = (line: number, pattern: RegExp, move?: number) => ({
    problem: { line, move, message: expect.stringMatching(pattern) as string },
  });
  expect(read(lines + asLines(shortGame('ocean')))).toEqual([
    problem(1, /not valid JSON/),
    problem(2, /^“card”.*24/, 2),
    problem(4, /^“deal”.*missing/),
    problem(5, /at most 262,144 characters/),
    { record: shortGame('ocean'), ignored: [] },
  ]);
});

test.each<[string, (record: object) => string, (texts: string[]) => string]>([
  ['a list on one line', JSON.stringify, (texts) => `[${texts.join()}]`],
  ['an indented list', indented, (texts) => `[\n${texts.join(',\n').replace(/^/gm, '  ')}\n]`],
  [
    'joined exports',
    (record) => JSON.stringify({ id: crypto.randomUUID(), ...record }),
    (texts) => texts.join(''),
  ],
])('in %s, a record that is cut short anywhere is reported and spoils no other', (_, write, join) => {
  const texts = ['ocean', 'river', 'lake', 'pond'].map((clue) => write(shortGame(clue)));
  for (let length = 1; length < texts[1]!.length; length += 7) {
    const outcomes = read(join(texts.with(1, texts[1]!.slice(0, length))));
    expect(outcomes.map((outcome) => 'record' in outcome)).toEqual([true, false, true, true]);
  }
});

test('fields that are no part of a record are named', () => {
  const game = shortGame('ocean');
  const noted = {
    id: 'x',
    venue: 'Hall',
    ...game,
    moves: game.moves.map((move, at) => (at ? move : { ...move, comment: '!' })),
  };
  expect(read(asLines(noted))).toEqual([{ record: game, ignored: ['venue', 'moves.comment'] }]);
});

test('an indented list that is cut short keeps its whole records', () => {
  const line = indented([RECORDS[0]]).split('\n').length;
  expect(read(indented(RECORDS).slice(0, -40))).toMatchObject([
    { record: RECORDS[0] },
    { problem: { line } },
  ]);
});

test.each([
  ['', 'empty'],
  ['team,player\nOwls,Ada', 'not a file of game records'],
  [asLines(...RECORDS, ...RECORDS), 'more than 3 records'],
])('a file that is of no use is refused whole (%#)', (file, reason) => {
  expect(() => read(file, 3)).toThrow(reason);
});

test.each([
  ['{"mode": NaN, "deal": {}}', /cut short \(Unexpected token 'N'\)\./],
  ['{"mode": "classic",}', /cut short \(Expected double-quoted property name at position 19\)\./],
  [JSON.stringify({ ...shortGame('x'), mode: 'Classic' }), /^“mode” must be exactly one of these: classic/],
  [
    JSON.stringify({ ...shortGame('x'), moves: [{ type: 'Guess' }] }),
    /^“type” must be exactly one of these: give-clue/,
  ],
])('a rejection names its cause: %#', (text, message) => {
  expect(readRecord({ line: 1, utf8: Buffer.from(text) })).toMatchObject({
    problem: { message: expect.stringMatching(message) as string },
  });
});

import fc from 'fast-check';
import { MAX_CLUE_FILE_BYTES, readClueFile } from '..';

const FIRST = '{"board": ["apple", "moon"], "clue": "fruit"}';
const SECOND = '{"board": ["école"], "clue": "élève", "language": "fr", "note": "ignored"}';
const CLEAN = `${FIRST}\n\n${SECOND}\n`;
const read = (text: string) => readClueFile(Buffer.from(text));

test.each([
  ['UTF-8', Buffer.from(CLEAN)],
  ['a byte order mark and CRLF', Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`)],
  ['CR alone', Buffer.from(CLEAN.replaceAll('\n', '\r'))],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ['stray spaces and no last newline', Buffer.from(` ${FIRST}\t\n  \n${SECOND}`)],
])('a file with %s reads the same', (_, bytes) => {
  expect(readClueFile(bytes)).toEqual([
    { line: 1, board: ['apple', 'moon'], clue: 'fruit' },
    { line: 3, board: ['école'], clue: 'élève', language: 'fr' },
  ]);
});

test.each([
  ['{"board": ["apple"', /not valid JSON/],
  ['["apple"]', /must be an object/],
  ['null', /must be an object/],
  ['{"clue": "fruit"}', /"board" must be a list/],
  ['{"board": [1, 2], "clue": "fruit"}', /^"board" must be a list of words, such as \["apple", "moon"\]\.$/],
  ['{"board": ["apple"], "clue": 7}', /"clue" must be a word/],
  ['{"board": ["apple"], "clue": " "}', /clue is empty/],
  ['{"board": ["apple"], "clue": "fruit", "language": "French"}', /language code/],
  [JSON.stringify({ board: Array(101).fill('a'), clue: 'fruit' }), /at most 100 words/],
  ['['.repeat(30_000), /more than 20000 characters/],
])('a bad line is reported by its number and spoils no other (%#)', (bad, problem) => {
  expect(read(`${FIRST}\n${bad}\n${FIRST}`)).toEqual([
    expect.objectContaining({ line: 1, clue: 'fruit' }),
    { line: 2, problem: expect.stringMatching(problem) },
    expect.objectContaining({ line: 3, clue: 'fruit' }),
  ]);
});

test.each([
  [' \n', /has no clues/],
  [`[\n  ${FIRST},\n  ${SECOND}\n]`, /one JSON list/],
])('a file that holds no lines of clues gets one message (%#)', (text, problem) => {
  expect(read(text)).toEqual([{ line: 1, problem: expect.stringMatching(problem) }]);
});

test('a file past a limit is refused as a whole', () => {
  expect(readClueFile(new Uint8Array(MAX_CLUE_FILE_BYTES + 1))).toEqual([
    { line: 1, problem: expect.stringMatching(/larger than 32 MB/) },
  ]);
  expect(read('x\n'.repeat(200_001))).toEqual([
    { line: 200_001, problem: expect.stringMatching(/more than 200000 lines/) },
  ]);
});

test('random bytes give only problems', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) =>
      readClueFile(bytes).every((line) => 'problem' in line),
    ),
    { seed: 25 },
  );
});

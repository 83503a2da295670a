import { english } from '@tradecraft/contracts';
import { writeCsv } from '@tradecraft/tabular';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { builtInPack, builtInPacks, readWordList } from '.';

const WORDS = ['café', 'ice cream', '1984', 'Bär', 'x-ray'];
const lines = (each) => WORDS.map(each).join('\n');
const read = (input) => readWordList(input, { minimum: 1 });

test.each([
  ['mixed separators', 'café, ice cream;1984\tBär\n\nx-ray,'],
  ['East Asian and Arabic commas', 'café、ice cream，1984، Bär؛ x-ray'],
  ['slashes', WORDS.join(' / ')],
  ['brackets', `[${WORDS.join(', ')}]`],
  ['single quotes', `['${WORDS.join("', '")}']`],
  ['a header', `Word\n${WORDS.join('\n')}`],
  ['a header over one line', `WÖRTER:\n${WORDS.join(', ')}`],
  ['a title and a header', `Office party\nMade on 3 May\n\nWords\n${WORDS.join('\n')}`],
  ['a title alone', `Office party\n\n${WORDS.join('\n')}`],
  ['a comment', `# ours, so far\n${WORDS.join('\n')}`],
  ['other columns', `#;Card;Notes\n${lines((word, index) => `${index + 1};${word};easy`)}`],
  ['a column of numbers', lines((word, index) => `${index + 1},${word}`)],
  ['numbering', lines((word, index) => `${index + 1}. ${word}`)],
  ['numbering on one line', WORDS.map((word, index) => `${index + 1}) ${word}`).join(', ')],
  ['bare numbering', lines((word, index) => `${index + 1} ${word}`)],
  ['numbering from a word processor', lines((word, index) => `${index + 1}.\t${word}`)],
  ['bullets', lines((word, index) => `${'•-*–◦'[index]} ${word}`)],
  ['quotes', WORDS.map((word) => `"${word}"`).join(', ')],
])('a list with %s reads like the clean one', async (_, text) => {
  expect(await read(text)).toMatchObject({ words: WORDS, duplicates: [], problems: [] });
});

test.each([
  [['card', 'table', 'chair']],
  [['apple', 'word', 'pear']],
  [['ice cream', 'hot dog', 'pear']],
  [['7 dwarfs', '3D', '1.5 litres', '2001: A Space Odyssey', 'C#', '🍎']],
  [['1', '2', '3', '4']],
  [['שלום', 'مدرسة', 'می\u200cروم', '月', 'किताब']],
])('nothing of %j is taken for a header or numbering', async (words) => {
  expect((await read(words.join('\n'))).words).toEqual(words);
  expect((await read(words.join(', '))).words).toEqual(words);
});

test.each<[string, string, string[], string[]]>([
  [
    'WORD first among cards',
    'Word,Deed\nOath,Vow\nBond,Seal',
    ['Word', 'Deed', 'Oath', 'Vow', 'Bond', 'Seal'],
    [],
  ],
  ['WORD beside NOTE on one line', 'note, word', ['note', 'word'], []],
  ['WORD under phrases', 'hot dog\nice age\nword\npear', ['hot dog', 'ice age', 'word', 'pear'], []],
  ['a lone first card', 'Polar bear\n\nSeal\nOrca', ['Polar bear', 'Seal', 'Orca'], []],
  ['a title and a heading', 'Our zoo list\n\nWord\nSeal', ['Seal'], ['Our zoo list', 'Word']],
  [
    'other columns',
    'Word;Pts;Group\nSeal;1;sea\nOrca;2;sea;rare',
    ['Seal', 'Orca'],
    ['Pts', 'Group', 'Word', 'rare'],
  ],
  [
    'sections',
    '## Sea\nSeal\n***\nLand:\nMole\n[Air]\nKite',
    ['Seal', 'Mole', 'Kite'],
    ['## Sea', '***', 'Land:', '[Air]'],
  ],
  [
    'labelled lines',
    'Sea: seal, orca\nLand: mole, vole',
    ['seal', 'orca', 'mole', 'vole'],
    ['Sea:', 'Land:'],
  ],
  ['a JSON list', '[\n "Word", "Paris, Texas", 1984\n]', ['Word', 'Paris, Texas', '1984'], []],
  ['a JSON pack', '{"name": "Zoo", "words": ["Seal"], "tags": ["fun"]}', ['Seal'], ['name', 'tags']],
  ['JSON groups', '{"sea": ["Seal"], "land": [["Mole"]]}', ['Seal', 'Mole'], []],
  ['JSON lines', '{"id": 1, "text": "Seal"}\n{"id": 2, "text": "Mole"}', ['Seal', 'Mole'], ['id']],
])('with %s, each part is a card or is named as left out', async (_, text, words, ignored) => {
  expect(await read(text)).toMatchObject({ words, ignored, problems: [] });
});

test.each([
  [undefined, 'ılık ilik ILIK İLİK', 'ılık ilik'],
  ['tr', 'KIR kir', 'KIR kir'],
  [undefined, 'KIR kir', 'KIR'],
  [undefined, 'ネコ ねこ ねご', 'ネコ ねご'],
  [undefined, 'ήλιος ΗΛΙΟΣ νόμος νομός', 'ήλιος νόμος νομός'],
  ['fr', 'ECOLE école côte côté cote', 'ECOLE côte côté cote'],
  ['es', 'año ANO', 'año ANO'],
])('in the language %s, the words %s are the cards %s', async (language, words, cards) => {
  const list = await readWordList(words.replaceAll(' ', ','), { language });
  expect(list.words.join(' ')).toBe(cards);
});

test('duplicates by case, spacing or Unicode form are merged and reported', async () => {
  expect(await read('Café\nice cream\nCAFE\u0301\n ice \u00a0cream\ncafé\ncafe')).toMatchObject({
    words: ['Café', 'ice cream', 'cafe'],
    duplicates: ['Café', 'ice cream'],
    problems: [],
  });
});

const numbered = (count) => Array.from({ length: count }, (_, index) => `w${index}`).join(',');

test.each([
  ['', 'The list has 0 different words, and a pack needs at least 25.'],
  [`${numbered(24)},W0`, 'The list has 24 different words, and a pack needs at least 25.'],
  [numbered(5001), 'The list has 5,001 different words, and a pack holds at most 5,000.'],
  [`${numbered(25)}\n${'x'.repeat(41)}`, /^Row 2: .* longer than 40 characters/],
  [`${numbered(25)}\ncaf\ufffd`, /^Row 2: .* wrong encoding/],
  [`${numbered(25)},R&D,<div>\n<b>apple</b>`, /^Row 2: .* HTML/],
  [`${numbered(25)}\nice&nbsp;cream`, /^Row 2: .* HTML/],
  [Buffer.from('%PDF-1.4'), 'This is a PDF'],
  ['["fox", "ow', 'starts like JSON'],
])('bad list %# has one problem, which names the cause', async (input, problem) => {
  expect((await readWordList(input)).problems.map(english.render)).toEqual([expect.stringMatching(problem)]);
});

test('a very wide header over very many rows is not filled out into a grid', async () => {
  expect((await read(`${'word,'.repeat(9000)}\n${'a\n'.repeat(19_000)}`)).words).toEqual(['a']);
});

test('an exported pack reads back whole', async () => {
  const awkward = ['Paris, Texas', '=SUM(A1)', 'say "hi"', '@home'];
  for (const words of [awkward, ...builtInPacks().map((pack) => pack.cards.map((card) => card.word))]) {
    const csv = writeCsv([['Word'], ...words.map((word) => [word])]);
    expect(await read(Buffer.from(csv))).toMatchObject({ words, duplicates: [], problems: [] });
  }
});

test('any choice of words reads alike, whatever its separator and encoding', async () => {
  const list = fc
    .constantFrom('english', 'french', 'german', 'spanish')
    .map((id) => builtInPack(id).cards.map((card) => card.word))
    .chain((words) => fc.shuffledSubarray(words, { minLength: 60, maxLength: 120 }));
  const separator = fc.constantFrom('\n', '\r\n', '\r', ',', ', ', ';', '\t', ',\n');
  const encoding = fc.constantFrom('utf-8', 'utf-16', 'utf-16le', 'utf-16be');
  await fc.assert(
    fc.asyncProperty(list, separator, encoding, async (words, between, encodedAs) => {
      expect((await readWordList(iconv.encode(words.join(between), encodedAs))).words).toEqual(words);
    }),
    { seed: 1 },
  );
});

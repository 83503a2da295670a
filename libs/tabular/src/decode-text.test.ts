import { ENCODINGS } from '@tradecraft/contracts';
import iconv from 'iconv-lite';
import { decodeText, UnreadableFile } from '.';

const LISTS = [
  ['Bär Löwe Schlüssel Fuß', 'windows-1252'],
  ['João Conceição Simões', 'windows-1252'],
  ['cœur forêt château clé pièce', 'macintosh'],
  ['Łukasz Wiśniewski żaba książka', 'windows-1250'],
  ['Yılmaz Çağrı güneş İzmir', 'windows-1254'],
  ['Иван Ольга замок ключ лук', 'windows-1251'],
  ['θάλασσα Νίκος ήλιος κλειδί', 'windows-1253'],
  ['שלום בית ספר מים ירח', 'windows-1255'],
  ['كتاب شمس قمر مدرسة بحر', 'windows-1256'],
  ['แมว ทะเล ดอกไม้ บ้าน', 'windows-874'],
  ['さくら 東京 ラーメン 山田', 'shift_jis'],
  ['さくら 東京 ラーメン 山田', 'euc-jp'],
  ['苹果 银行 月亮 长城 熊猫', 'gb18030'],
  ['蘋果 銀行 月亮 長城 熊貓', 'big5'],
  ['사과 바다 김민준 학교', 'euc-kr'],
];
const listOf = (words) => `${words.replaceAll(' ', '\r\n')}\r\n`;

test.each(LISTS)('the short list %s is read from %s, which is named', (words, encoding) => {
  expect(decodeText(iconv.encode(listOf(words), encoding))).toEqual({ text: listOf(words), encoding });
});

test.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be'])(
  'every list is read from %s, with or without a byte-order mark',
  (encoding) => {
    for (const text of LISTS.map(([words]) => listOf(words))) {
      for (const addBOM of [true, false])
        expect(decodeText(iconv.encode(text, encoding, { addBOM })).text).toBe(text);
    }
  },
);

test.each(['BMW\nŠkoda', 'apple\n\0pear\n', `${'plain\n'.repeat(50_000)}café`])(
  'awkward UTF-8 %# is read as it',
  (text) => {
    expect(decodeText(Buffer.from(text))).toEqual({ text, encoding: 'utf-8' });
  },
);

test('a given encoding overrides the guess, and one that does not exist is refused', () => {
  expect(decodeText(Buffer.from('Mu\xf1oz', 'latin1'), 'windows-1250').text).toBe('Muńoz');
  expect(ENCODINGS.filter((encoding) => !iconv.encodingExists(encoding))).toEqual([]);
  expect(() => decodeText(Buffer.from('a'), 'klingon')).toThrow(UnreadableFile);
});

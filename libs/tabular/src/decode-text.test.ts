import iconv from 'iconv-lite';
import { decodeText } from '.';

const WESTERN = ['windows-1252', 'macintosh'];
const LISTS = [
  ['José Müller Søren María François Muñoz Zoë', [...WESTERN, 'cp850']],
  ['café', WESTERN],
  ['Hürde Flügel Tür', WESTERN],
  ['mât flûte', WESTERN],
  ['círculo', WESTERN],
  ['Bär Löwe Schlüssel Fuß', [...WESTERN, 'cp850']],
  ['cœur forêt château clé pièce', [...WESTERN, 'iso-8859-15']],
  ['CAFÉ NIÑO ÁRBOL', WESTERN],
  ['O’Brien “Ace” Jo–Ann', WESTERN],
  ['João Conceição Simões', WESTERN],
  ['Åsa Bjørn Kjær città Niccolò', WESTERN],
  ['Łukasz Wiśniewski żaba książka', ['windows-1250', 'iso-8859-2']],
  ['Dvořák kočka město Tomáš', ['windows-1250', 'iso-8859-2']],
  ['Erdős Győző tükör', ['windows-1250']],
  ['Petrović Kovačić', ['windows-1250']],
  ['Yılmaz Çağrı güneş İzmir', ['windows-1254']],
  ['Jānis Bērziņš Līga', ['windows-1257']],
  ['Иван Ольга замок ключ лук', ['windows-1251', 'koi8-r', 'cp866']],
  ['ЗАМОК КЛЮЧ ЛУК КОСА МИР', ['windows-1251']],
  ['θάλασσα Νίκος ήλιος κλειδί', ['windows-1253']],
  ['שלום בית ספר מים ירח', ['windows-1255']],
  ['كتاب شمس قمر مدرسة بحر', ['windows-1256']],
  ['แมว ทะเล ดอกไม้ บ้าน', ['windows-874']],
  ['さくら 東京 ラーメン 山田', ['shift_jis', 'euc-jp']],
  ['苹果 银行 月亮 长城 熊猫', ['gbk']],
  ['蘋果 銀行 月亮 長城 熊貓', ['big5']],
  ['사과 바다 김민준 학교', ['euc-kr']],
];
const listOf = (words) => `${words.replaceAll(' ', '\r\n')}\r\n`;

test.each(LISTS.flatMap(([words, encodings]) => encodings.map((encoding) => [words, encoding])))(
  'the short list %s is read from %s',
  (words, encoding) => {
    expect(decodeText(iconv.encode(listOf(words), encoding))).toBe(listOf(words));
  },
);

test.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be'])(
  'every list is read from %s, with or without a byte-order mark',
  (encoding) => {
    for (const text of LISTS.map(([words]) => listOf(words))) {
      for (const addBOM of [true, false])
        expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text);
    }
  },
);

test('a line that an older program added to a UTF-8 file garbles nothing', () => {
  const bytes = Buffer.concat([Buffer.from('\ufeffŁódź\n東京\n'), iconv.encode('café\n', 'windows-1252')]);
  expect(decodeText(bytes)).toBe('Łódź\n東京\ncafé\n');
});

test('a stray zero byte does not make a file UTF-16', () => {
  expect(decodeText(Buffer.from('apple\n\0pear\n'))).toBe('apple\n\0pear\n');
});

import iconv from 'iconv-lite';

/** What a language's text looks like beyond ASCII. */
export interface Spelling {
  /** 1 for a common letter, less for a rare one, 0 for a stranger. */
  fitOf(lowerCaseLetter: string): number;
  /** A sticky pattern that matches at a letter that stands where the language wouldn't put it. */
  misplaced: RegExp;
}

const RARE = 0.6;
const BESIDE_ASCII = '(?<=[a-z]).|.(?=[a-z])';
const THIRD_ACCENT_IN_A_ROW = '(?<=[\\u00c0-\\u024f]{2}).|(?<!\\p{L})[^àéíåø](?!\\p{L})';

const alphabet = (common: string, rare: string, misplaced: string[]): Spelling => ({
  fitOf: (letter) => (common.includes(letter) ? 1 : rare.includes(letter) ? RARE : 0),
  misplaced: new RegExp(misplaced.join('|'), 'iuy'),
});
const latin = (common: string, rare = '', ...misplaced: string[]) =>
  alphabet(common, rare, [THIRD_ACCENT_IN_A_ROW, ...misplaced]);
const nonLatin = (common: string, rare: string, ...misplaced: string[]) =>
  alphabet(common, rare, [BESIDE_ASCII, ...misplaced]);

/** East Asian standards put their everyday characters in blocks of their own. */
function everyday(encoding: iconv.Encoding, blocks: [from: number, to: number][], lowestTrail = 0x40) {
  const spelling: Spelling = {
    fitOf(letter) {
      const [lead = 0, trail = 0] = iconv.encode(letter, encoding);
      const code = lead * 256 + trail;
      return trail >= lowestTrail && blocks.some(([from, to]) => code >= from && code <= to) ? 1 : 0.2;
    },
    misplaced: new RegExp(BESIDE_ASCII, 'iuy'),
  };
  return [encoding, [spelling]] satisfies [iconv.Encoding, Spelling[]];
}

// One spelling for all of Western Europe, since a roster mixes its names. The patterns catch what the letters
// of other code pages turn into: Czech ě becomes ì, Polish ń becomes ñ, Hungarian ő becomes õ.
const western = latin(
  'àáâãäåæçèéêëìíîïñòóôõöøùúûüßœ',
  'ÿýðþšž',
  '(?<!o)[ìòù](?=\\p{L})',
  'à(?=\\p{L})',
  'ñ(?![aeiouáéíóú])',
  'õ(?!e)',
  'û(?![clmnrt])',
  '(?<=[aeo])è|è(?=[aeiouáíý])',
  '(?<=[aeiou])[æø]|[æø](?=[aeiuáíéì])',
  'ç(?![aeiouãõáéíóúâ])',
  '(?<!\\p{L})[ðãëï]',
);
const central = [
  latin('ąćęłńóśż', 'źéüöä'),
  latin('áčéěíóřšúůýž', 'ďňťľĺŕôäüö'),
  latin('áéíóöőúüű'),
  latin('čćđšž'),
  latin('ăâîşţ'),
];
const cyrillic = nonLatin('оеаинтсрвлкмдпуяі', 'ыьгзбчйхжшюцщэфъёїєґўјљњћђџ', '(?<!\\p{L})[ьыъ]');
const greek = nonLatin('αοιετνσςρκπμλυηάέίόή', 'ωγδχθφβξζψύώϊϋΐΰ');
const hebrew = nonLatin('יוהלארמבתנשםדע', 'כחקפןסגטצזךףץ', '[םןךףץ](?=\\p{L})');
const arabic = nonLatin('اليمونرتبةدعسهحف', 'قكأجشصطخىزإضذثغئءظآؤپچژگک', '[ةى](?=\\p{L})');
const thai = nonLatin(
  'านรอกเงมยลวดทสตะปบคแห\u0e31\u0e34\u0e35\u0e48\u0e49',
  'พขจชไใโำศถธณษญผซภฟฝฉฐฮฎฏฑฒฬฆฤๆ\u0e36\u0e37\u0e38\u0e39\u0e47\u0e4a\u0e4b\u0e4c',
);
const vietnamese = latin('àáâăèéêíóôơùúưđ\u0300\u0301\u0303\u0309\u0323', '', '(?<![aeiouyâăêôơư])\\p{M}');

/** Of two encodings that fit equally well, the earlier wins. */
export const LEGACY_ENCODINGS: [iconv.Encoding, Spelling[]][] = [
  ['windows-1252', [western]],
  ['windows-1250', central],
  ['windows-1254', [latin('çğıöşü', 'âîû')]],
  ['macintosh', [western]],
  ['windows-1251', [cyrillic]],
  ['windows-1257', [latin('ąčęėįšųūž'), latin('āčēģīķļņšūž'), latin('äöõüšž')]],
  ['iso-8859-2', central],
  ['iso-8859-15', [western]],
  ['cp850', [western]],
  ['windows-1253', [greek]],
  ['windows-1255', [hebrew]],
  ['windows-1256', [arabic]],
  ['koi8-u', [cyrillic]],
  ['cp866', [cyrillic]],
  ['windows-1258', [vietnamese]],
  everyday('shift_jis', [
    [0x8152, 0x815b],
    [0x829f, 0x8396],
    [0x889f, 0x9872],
  ]),
  everyday('cp949', [[0xb0a1, 0xc8fe]], 0xa1),
  everyday('gb18030', [[0xb0a1, 0xd7f9]], 0xa1),
  everyday('euc-jp', [
    [0xa1b3, 0xa1bc],
    [0xa4a1, 0xa5f6],
    [0xb0a1, 0xcfd3],
  ]),
  everyday('big5', [[0xa440, 0xc67e]]),
  ['windows-874', [thai]],
];

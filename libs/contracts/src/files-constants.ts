/** The encodings that are guessed, and that a preview offers. */
export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1252',
  'macintosh',
  'iso-8859-15',
  'cp850',
  'windows-1250',
  'iso-8859-2',
  'windows-1257',
  'windows-1254',
  'windows-1251',
  'koi8-u',
  'cp866',
  'windows-1253',
  'windows-1255',
  'windows-1256',
  'windows-1258',
  'windows-874',
  'shift_jis',
  'euc-jp',
  'gb18030',
  'big5',
  'euc-kr',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** What a roster's column can hold. */
export const COLUMN_USES = [
  'ignored',
  'team',
  'captain',
  'player',
  'players',
  'substitute',
  'substitutes',
  'first-name',
  'last-name',
  'handle',
  'email',
  'role',
  'is-captain',
  'is-substitute',
] as const;
export type ColumnUse = (typeof COLUMN_USES)[number];

import { message } from '@tradecraft/contracts';
import iconv from 'iconv-lite';
import type * as Jschardet from 'jschardet';
import { createRequire } from 'node:module';
import { UnreadableFile } from './unreadable-file';

/** The encodings that the detector may choose from: its name for each, and ours. */
const NAMES: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'utf-32': 'utf-32',
  'utf-32-le': 'utf-32le',
  'utf-32-be': 'utf-32be',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp1257: 'windows-1257',
  cp1258: 'windows-1258',
  cp874: 'windows-874',
  'mac-roman': 'macintosh',
  'iso8859-2': 'iso-8859-2',
  'iso8859-15': 'iso-8859-15',
  cp850: 'cp850',
  cp866: 'cp866',
  'koi8-u': 'koi8-u',
  cp932: 'shift_jis',
  euc_jis_2004: 'euc-jp',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp949: 'euc-kr',
};

function guessEncoding(bytes: Uint8Array): string {
  const options = { includeEncodings: Object.keys(NAMES), compatNames: false, maxBytes: bytes.length + 1 };
  // The detector's models are over a megabyte, which few files need and no start does.
  const { chardet } = createRequire(import.meta.url)('jschardet') as typeof Jschardet;
  // It names none for what it takes to be binary, which includes a list that starts with BMW.
  return NAMES[chardet.detect(bytes, options).encoding ?? ''] ?? 'utf-8';
}

export function decodeText(
  bytes: Uint8Array,
  encoding = guessEncoding(bytes),
): { text: string; encoding: string } {
  const unknown = message('file.unreadable.encoding', { encoding });
  if (!iconv.encodingExists(encoding)) throw new UnreadableFile(unknown);
  return { text: iconv.decode(bytes, encoding), encoding };
}

// iconv-lite does the decoding, since Node 20's TextDecoder reads windows-1252 as Latin-1.
import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import { looksBinary } from './file-kinds';
import { likeliestEncoding } from './legacy-encodings';

/** UTF-32LE comes before UTF-16LE, whose mark is the start of its own. */
const BYTE_ORDER_MARKS = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
] as const;
const UTF8_MARK = /^(\xef\xbb\xbf)+/;
const HIGH_BYTE = /[\x80-\xff]/;
const LINE = /[^\r\n]+/g;
const SAMPLE_LINES = 1000;

/** The text of a file in any common encoding, which is told from the bytes alone. */
export function decodeText(input: Uint8Array): string {
  const bytes = Buffer.from(input.buffer, input.byteOffset, input.byteLength);
  const wide = markedEncoding(bytes) ?? unmarkedWideEncoding(bytes);
  return (wide ? iconv.decode(bytes, wide) : decodeNarrow(bytes)).replace(/^\ufeff+/, '');
}

const markedEncoding = (bytes: Buffer) =>
  BYTE_ORDER_MARKS.find(([mark]) => bytes.toString('hex', 0, 4).startsWith(mark))?.[1];

/** Only UTF-16 and UTF-32 text has zero bytes, and only the right reading turns them into separators and letters. */
function unmarkedWideEncoding(bytes: Buffer) {
  const start = bytes.subarray(0, 4096);
  if (!start.includes(0)) return undefined;
  const [best] = BYTE_ORDER_MARKS.map(([, encoding]) => ({ encoding, text: iconv.decode(start, encoding) }))
    .filter(({ text }) => !looksBinary(text) && !/[\0\ufffd]/.test(text.slice(0, -1)))
    .map(({ encoding, text }) => ({ encoding, plain: text.match(/[\t\n\r -~]/g)?.length ?? 0 }))
    .sort((one, other) => other.plain - one.plain);
  // A stray zero byte in a narrow file leaves most of its line ends without a zero beside them.
  const lineEnds = start.filter((byte) => byte === 0x0a).length;
  return best && best.plain > Math.max(1, lineEnds / 2) ? best.encoding : undefined;
}

function decodeNarrow(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString('utf8');

  const raw = bytes.toString('latin1').replace(UTF8_MARK, '');
  const sample: string[] = [];
  for (const [line] of raw.matchAll(LINE)) {
    if (HIGH_BYTE.test(line) && sample.push(line) === SAMPLE_LINES) break;
  }
  const legacy = sample.filter((line) => !isUtf8(bytesOf(line)));
  // A few lines of a legacy file can be valid UTF-8 by chance, so the majority decides.
  if (legacy.length * 2 > sample.length) {
    return iconv.decode(bytesOf(raw), likeliestEncoding(bytesOf(sample.join('\n'))));
  }

  // Lines that an older program added to a UTF-8 file mustn't garble the rest.
  const encoding = likeliestEncoding(bytesOf(legacy.join('\n')));
  return raw.replace(LINE, (rawLine) => {
    const line = bytesOf(rawLine);
    return isUtf8(line) ? line.toString('utf8') : iconv.decode(line, encoding);
  });
}

const bytesOf = (latin1: string) => Buffer.from(latin1, 'latin1');

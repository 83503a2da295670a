import { stripVTControlCharacters } from 'node:util';
import { UnreadableFile } from './unreadable-file';

export const notATable = (what: string) =>
  new UnreadableFile(`This is ${what}, which can't be read. Save it as .xlsx, CSV or plain text.`);

/** How files of other kinds begin, read as Latin-1. */
const SIGNATURES: [start: string | RegExp, what: string][] = [
  ['\xd0\xcf\x11\xe0', 'an old Office file (.xls or .doc) or a workbook with a password'],
  ['%PDF-', 'a PDF'],
  ['{\\rtf', 'a rich-text file (.rtf)'],
  ['\x1f\x8b', 'a compressed file (.gz)'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s, 'a picture'],
];

const startOf = (bytes: Uint8Array) => Buffer.from(bytes.subarray(0, 16)).toString('latin1');

export const isZip = (bytes: Uint8Array): boolean =>
  ['PK\x03\x04', 'PK\x05\x06'].includes(startOf(bytes).slice(0, 4));

export function refuseOtherFormats(bytes: Uint8Array): void {
  const start = startOf(bytes);
  for (const [signature, what] of SIGNATURES) {
    if (typeof signature === 'string' ? start.startsWith(signature) : signature.test(start)) {
      throw notATable(what);
    }
  }
}

const CONTROL = /(?![\s\u0085])\p{Cc}/gu;

/** A stray control character is tidied away later; only a binary file is full of them. */
export function looksBinary(text: string): boolean {
  const start = stripVTControlCharacters(text.slice(0, 4096));
  return (start.match(CONTROL)?.length ?? 0) > Math.max(2, start.length / 25);
}

export function refuseUnlessPlainText(text: string): void {
  const start = text.slice(0, 200).trimStart();
  if (looksBinary(text)) throw notATable('a binary file');
  if (/^<(\?xml|!doctype|html|table|svg)\b/i.test(start)) throw notATable('a web page or an XML file');
  if (/^(\{\s*"|\[\s*["{[])/.test(start) && /[\]}]$/.test(text.trimEnd())) throw notATable('a JSON file');
}

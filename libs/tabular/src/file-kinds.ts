import { type ENGLISH, message } from '@tradecraft/contracts';
import { stripVTControlCharacters } from 'node:util';
import { UnreadableFile } from './unreadable-file';

export type OtherKind = keyof typeof ENGLISH.file.kind;

export const notATable = (kind: OtherKind) =>
  new UnreadableFile(message('file.unreadable.otherKind', { kind: message(`file.kind.${kind}`) }));

/** How files of other kinds begin, read as Latin-1. */
const SIGNATURES: [start: string | RegExp, kind: OtherKind][] = [
  ['\xd0\xcf\x11\xe0', 'oldOffice'],
  ['%PDF-', 'pdf'],
  ['{\\rtf', 'richText'],
  ['\x1f\x8b', 'gzip'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s, 'picture'],
];

const startOf = (bytes: Uint8Array) => Buffer.from(bytes.subarray(0, 16)).toString('latin1');

export const isZip = (bytes: Uint8Array): boolean =>
  ['PK\x03\x04', 'PK\x05\x06'].includes(startOf(bytes).slice(0, 4));

export function refuseOtherFormats(bytes: Uint8Array): void {
  const start = startOf(bytes);
  for (const [signature, kind] of SIGNATURES) {
    if (typeof signature === 'string' ? start.startsWith(signature) : signature.test(start)) {
      throw notATable(kind);
    }
  }
}

const CONTROL = /(?![\s\u0085])\p{Cc}/gu;

/** A stray control character is tidied away later; only a binary file is full of them. */
function looksBinary(text: string): boolean {
  const start = stripVTControlCharacters(text.slice(0, 4096));
  return (start.match(CONTROL)?.length ?? 0) > Math.max(2, start.length / 25);
}

export function refuseUnlessPlainText(text: string): void {
  const start = text.slice(0, 200).trimStart();
  if (looksBinary(text)) throw notATable('binary');
  if (/^<(\?xml|!doctype|html|table|svg)\b/i.test(start)) throw notATable('markup');
}

export const startsLikeJson = (text: string): boolean => /^\s*(\{\s*["']|\[\s*["'{[])/.test(text);

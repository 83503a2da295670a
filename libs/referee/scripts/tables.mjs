import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** The folder that fetch-sources.sh has filled. */
export function sourceFolder() {
  const folder = process.argv[2];
  if (!folder) throw new Error('Name the folder that fetch-sources.sh has filled.');
  return folder;
}

/** As a term is `joined` in src/term.ts: small letters, run together. @param {string} word */
export const spellingOf = (word) =>
  word
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/[\s'’-]/g, '');

/** As `withoutAccents` in src/spelling.ts. @param {string} spelling */
export const keyOf = (spelling) =>
  spelling.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('œ', 'oe').replaceAll('æ', 'ae');

/** @template Value @param {Map<string, Set<Value>>} sets @param {string} key @param {Value} value */
export function addTo(sets, key, value) {
  sets.set(key, (sets.get(key) ?? new Set()).add(value));
}

/** Writes a table that src/sorted-table.ts can bisect: each line starts with an ASCII key. @param {string} file @param {string[]} lines */
export function writeTable(file, lines) {
  const text = Buffer.from(`${lines.sort().join('\n')}\n`);
  const packed = gzipSync(text, { level: 9 });
  writeFileSync(new URL(`../data/${file}`, import.meta.url), packed);
  console.log(`${file}: ${lines.length} lines, ${text.length} bytes, ${packed.length} compressed`);
}

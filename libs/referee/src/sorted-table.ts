import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

const NEWLINE = 0x0a;

/** The rest of the line that starts with `key` and a tab, found by bisecting in place a file that is sorted by ASCII keys. */
function findLine(file: Buffer, key: string): string | undefined {
  let low = 0;
  let high = file.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    let start = middle;
    while (start > low && file[start - 1] !== NEWLINE) start--;
    let matched = 0;
    while (matched < key.length && file[start + matched] === key.charCodeAt(matched)) matched++;
    const order =
      (file[start + matched] ?? NEWLINE) - (matched < key.length ? key.charCodeAt(matched) : 0x09);
    if (order > 0) {
      high = start;
      continue;
    }
    let end = middle;
    while (end < file.length && file[end] !== NEWLINE) end++;
    if (order === 0) return file.toString('utf8', start + matched + 1, end);
    low = end + 1;
  }
  return undefined;
}

/** Looks up the fields of a key in a packed table, which is read on first use and never parsed as a whole. */
export function sortedTable(file: URL): (key: string) => string[] | undefined {
  let lines: Buffer | undefined;
  return (key) => findLine((lines ??= gunzipSync(readFileSync(file))), key)?.split('\t');
}

import { existsSync, statSync } from 'node:fs';
import { dictzipReader, fileReader } from './dictzip';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const WINDOW = 4096;
const MOST_ENTRIES = 20;
const LONGEST_ENTRY = 20_000;

const numberOf = (digits = ''): number =>
  [...digits].reduce((value, digit) => value * 64 + DIGITS.indexOf(digit), 0);

/** The translations in an entry, without its headword, examples, cross-references and labels. */
function meaningsIn(entry: string): string[] {
  return entry
    .split('\n')
    .slice(1)
    .filter((line) => !/^\s*("|\w+:)/.test(line))
    .flatMap((line) => line.replace(/^\s*\d+\.|<[^>]*>|\[[^\]]*\]|\([^)]*\)|\{[^}]*\}/g, '').split(/[,;]/))
    .map((meaning) => meaning.trim().replace(/^to /, ''))
    .filter(Boolean);
}

/** Opens a dictd dictionary by its path without extension. Its index is bisected on disk, so it takes no memory. */
export function openDictionary(path: string): (headword: string) => string[] {
  const indexSize = statSync(`${path}.index`).size;
  const readIndex = fileReader(`${path}.index`);
  const readEntry = existsSync(`${path}.dict`)
    ? fileReader(`${path}.dict`)
    : dictzipReader(`${path}.dict.dz`);

  const linesFrom = (offset: number, length: number): string[] =>
    readIndex(offset, length)
      .toString()
      .split('\n')
      .slice(offset === 0 ? 0 : 1, -1);

  return (headword) => {
    const prefix = `${headword}\t`;
    let low = 0;
    let high = indexSize;
    while (high - low > WINDOW) {
      const middle = (low + high) >>> 1;
      const [line = ''] = linesFrom(middle, WINDOW / 4);
      if (Buffer.compare(Buffer.from(line), Buffer.from(prefix)) < 0) low = middle;
      else high = middle;
    }
    return linesFrom(low, 2 * WINDOW)
      .filter((line) => line.startsWith(prefix))
      .slice(0, MOST_ENTRIES)
      .flatMap((line) => {
        const [, offset, length] = line.split('\t');
        return meaningsIn(readEntry(numberOf(offset), Math.min(numberOf(length), LONGEST_ENTRY)).toString());
      });
  };
}

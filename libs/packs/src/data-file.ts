import { readFileSync } from 'node:fs';

export const readDataFile = (name: string): string =>
  readFileSync(new URL(`../data/${name}`, import.meta.url), 'utf8');

/** A data file's lines, without blank ones and `#` comments. */
export const readDataLines = (name: string): string[] =>
  readDataFile(name)
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'));

/** Puts off reading a file until it is needed, so that commands that use no pack start quickly. */
export function once<T>(load: () => T): () => T {
  let loaded: T | undefined;
  return () => (loaded ??= load());
}

import { readFileSync } from 'node:fs';

/** What a word means to a bot: a vector of length 1, and weighted links to other words. */
export interface Meaning {
  words: number[];
  vector: Float32Array;
  linkTargets: Uint16Array;
  linkWeights: Float32Array;
}

export interface WordTable {
  size: number;
  /** Commoner words have lower numbers. */
  numberOf(word: string): number | undefined;
  textOf(word: number): string;
  meaningOf(word: number): Meaning;
}

const HEADER_BYTES = 12;

/**
 * The file is little-endian. It holds three 32-bit counts (words, dimensions, links), then each link's target
 * (16 bits), each link's weight (8), each word's number of links (8), the vectors (8), and the words, one a line.
 */
export function readWordTable(): WordTable {
  const { buffer } = new Uint8Array(readFileSync(new URL('../data/bot-vectors.bin', import.meta.url)));
  const [size = 0, dimensions = 0, links = 0] = new Uint32Array(buffer, 0, 3);
  const end = ({ byteOffset, byteLength }: ArrayBufferView) => byteOffset + byteLength;
  const targets = new Uint16Array(buffer, HEADER_BYTES, links);
  const weights = new Uint8Array(buffer, end(targets), links);
  const linkCounts = new Uint8Array(buffer, end(weights), size);
  const vectors = new Int8Array(buffer, end(linkCounts), size * dimensions);
  const words = new TextDecoder().decode(new Uint8Array(buffer, end(vectors))).split('\n');

  const numbers = new Map(words.map((word, number) => [word, number]));
  const starts = new Uint32Array(size + 1);
  linkCounts.forEach((count, word) => (starts[word + 1] = (starts[word] ?? 0) + count));

  return {
    size,
    numberOf: (word) => numbers.get(word),
    textOf: (word) => words[word] ?? '',
    meaningOf: (word) => ({
      words: [word],
      vector: toUnit(new Float32Array(vectors.subarray(word * dimensions, (word + 1) * dimensions))),
      linkTargets: targets.subarray(starts[word], starts[word + 1]),
      linkWeights: toUnit(new Float32Array(weights.subarray(starts[word], starts[word + 1]))),
    }),
  };
}

export function dot(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += (one[at] ?? 0) * (other[at] ?? 0);
  return sum;
}

export function toUnit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let at = 0; at < vector.length; at++) vector[at] = (vector[at] ?? 0) / length;
  return vector;
}

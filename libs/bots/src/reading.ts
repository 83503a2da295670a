import { foldWord } from '@tradecraft/words';
import type { WordTable } from './word-table';

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const ENDINGS = [/s$/, /es$/, /ed$/, /d$/, /ing$/, /ly$/, /er$/, /y$/];
const SHORTEST_PART = 3;
/** In a shorter word, one changed letter is more often another word than a slip. */
const SHORTEST_MISSPELLING = 5;

function oneSlipFrom(word: string): string[] {
  return [...word, ''].flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    return [
      before + after,
      before + after.charAt(0) + letter + after.slice(1),
      ...ALPHABET.flatMap((other) => [before + other + after, before + other + letter + after]),
    ];
  });
}

const halvesOf = (word: string): string[][] =>
  [...word]
    .map((_, at) => [word.slice(0, at), word.slice(at)])
    .filter((halves) => halves.every(({ length }) => length >= SHORTEST_PART));

/** Of the readings whose words are all known, the one whose rarest word is commonest. */
function likeliest(table: WordTable, readings: string[][]): number[] | undefined {
  return readings
    .map((words) => words.map((word) => table.numberOf(word)))
    .filter((numbers) => numbers.every((number) => number !== undefined))
    .sort((one, other) => Math.max(...one) - Math.max(...other))[0];
}

function readWord(table: WordTable, word: string, mayBeMistyped: boolean): number[] {
  const anyOf = (words: string[]) =>
    likeliest(
      table,
      words.map((each) => [each]),
    );
  return (
    anyOf([word]) ??
    anyOf(ENDINGS.map((ending) => word.replace(ending, ''))) ??
    (mayBeMistyped && word.length >= SHORTEST_MISSPELLING ? anyOf(oneSlipFrom(word)) : undefined) ??
    likeliest(table, halvesOf(word)) ??
    []
  );
}

/** The known words that a card or a clue is made of. None, if the bot can make nothing of it. */
export function readText(table: WordTable, text: string, { mayBeMistyped = false } = {}): number[] {
  const words =
    foldWord(text)
      .normalize('NFD')
      .replace(/\p{M}|['’]s\b/gu, '')
      .match(/[a-z]+/g) ?? [];
  return (
    likeliest(table, [[words.join('')]]) ?? words.flatMap((word) => readWord(table, word, mayBeMistyped))
  );
}

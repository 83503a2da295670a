import { LRUCache } from 'lru-cache';
import { readFileSync } from 'node:fs';
import { MeaningIndex } from './meaning-index';
import { readText } from './reading';
import { readWordTable, toUnit, type Meaning } from './word-table';

const REMEMBERED_CARDS = 1000;

function blend([first, ...others]: Meaning[]): Meaning | undefined {
  if (!first || others.length === 0) return first;
  const parts = [first, ...others];
  const sumAt = (at: number) => parts.reduce((sum, { vector }) => sum + (vector[at] ?? 0), 0);
  return {
    words: parts.flatMap(({ words }) => words),
    vector: toUnit(first.vector.map((_, at) => sumAt(at))),
    linkTargets: Uint16Array.from(parts.flatMap(({ linkTargets }) => [...linkTargets])),
    linkWeights: toUnit(Float32Array.from(parts.flatMap(({ linkWeights }) => [...linkWeights]))),
  };
}

/** How strongly words call each other to mind: about 0 for strangers, 0.5 for a fair clue and 1 for an obvious one. */
export class Associations {
  private readonly table = readWordTable();
  private readonly cards = new LRUCache<string, Float32Array>({ max: REMEMBERED_CARDS });

  /** The words that a bot may give as clues. */
  readonly clueWords = readFileSync(new URL('../data/bot-clue-words.txt', import.meta.url), 'utf8')
    .trim()
    .split(/\s+/);
  private readonly clues = new MeaningIndex(
    this.clueWords.map((word) => this.table.meaningOf(this.table.numberOf(word) ?? 0)),
  );

  /** Undefined for a card that means nothing to the bot, and for every card if the clue doesn't. */
  ofClue(clue: string, cards: readonly string[]): (number | undefined)[] {
    const meaning = this.meaningOf(clue, { mayBeMistyped: true });
    const meanings = cards.map((word) => this.meaningOf(word));
    const known = meanings.filter((card) => card !== undefined);
    const strengths = meaning ? new MeaningIndex(known).strengthsFrom(meaning) : [];
    return meanings.map((card) => card && strengths[known.indexOf(card)]);
  }

  /** A card's association with each of `clueWords`. */
  ofCard(word: string): Float32Array | undefined {
    const remembered = this.cards.get(word);
    const meaning = remembered ? undefined : this.meaningOf(word);
    if (!meaning) return remembered;

    const strengths = new Float32Array(this.clues.strengthsFrom(meaning));
    this.cards.set(word, strengths);
    return strengths;
  }

  /** The known words that a text is taken for. */
  readingOf(text: string, options?: { mayBeMistyped: boolean }): string[] {
    return readText(this.table, text, options).map((word) => this.table.textOf(word));
  }

  private meaningOf(text: string, options?: { mayBeMistyped: boolean }): Meaning | undefined {
    return blend(readText(this.table, text, options).map((word) => this.table.meaningOf(word)));
  }
}

import { LRUCache } from 'lru-cache';
import { readFileSync } from 'node:fs';
import { readText } from './reading';
import { dot, readWordTable, toUnit, type Meaning } from './word-table';

const SHARED_LINKS_WEIGHT = 0.5;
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

/**
 * How strongly words call each other to mind: about 0 for strangers, 0.5 for a fair clue and 1 for an obvious one.
 * It adds the vectors' cosine, any link between the two, and the links that they share.
 */
export class Associations {
  private readonly table = readWordTable();
  private readonly cards = new LRUCache<string, Float32Array>({ max: REMEMBERED_CARDS });

  /** The words that a bot may give as clues. */
  readonly clueWords = readFileSync(new URL('../data/bot-clue-words.txt', import.meta.url), 'utf8')
    .trim()
    .split(/\s+/);
  private readonly clueMeanings = this.clueWords.map((word) =>
    this.table.meaningOf(this.table.numberOf(word) ?? 0),
  );

  /** Undefined for a card that means nothing to the bot, and for every card if the clue doesn't. */
  ofClue(clue: string, cards: readonly string[]): (number | undefined)[] {
    const meaning = this.meaningOf(clue, { mayBeMistyped: true });
    const measure = meaning && this.measureFrom(meaning);
    return cards.map((word) => {
      const card = this.meaningOf(word);
      return card && measure?.(card);
    });
  }

  /** A card's association with each of `clueWords`. */
  ofCard(word: string): Float32Array | undefined {
    const remembered = this.cards.get(word);
    const meaning = remembered ? undefined : this.meaningOf(word);
    if (!meaning) return remembered;

    const strengths = new Float32Array(this.clueMeanings.map(this.measureFrom(meaning)));
    this.cards.set(word, strengths);
    return strengths;
  }

  private meaningOf(text: string, options?: { mayBeMistyped: boolean }): Meaning | undefined {
    return blend(readText(this.table, text, options).map((word) => this.table.meaningOf(word)));
  }

  private measureFrom({ words, vector, linkTargets, linkWeights }: Meaning): (other: Meaning) => number {
    // Spread over the whole vocabulary, so that the thousands of comparisons need no search.
    const links = new Float32Array(this.table.size);
    const isOwn = new Uint8Array(this.table.size);
    linkTargets.forEach((target, at) => (links[target] = linkWeights[at] ?? 0));
    for (const word of words) isOwn[word] = 1;

    return (other) => {
      let direct = 0;
      let shared = 0;
      for (const word of other.words) direct += links[word] ?? 0;
      for (let at = 0; at < other.linkTargets.length; at++) {
        const target = other.linkTargets[at] ?? 0;
        const weight = other.linkWeights[at] ?? 0;
        shared += weight * (links[target] ?? 0);
        if (isOwn[target]) direct += weight;
      }
      return dot(vector, other.vector) + direct + SHARED_LINKS_WEIGHT * Math.sqrt(shared);
    };
  }
}

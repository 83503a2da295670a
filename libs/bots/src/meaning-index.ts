import { dot, type Meaning } from './word-table';

const SHARED_LINKS_WEIGHT = 0.5;

/** For each word of the vocabulary, the places of the meanings that reach it, and how strongly. */
class Postings {
  private readonly byWord = new Map<number, { places: number[]; weights: number[] }>();

  add(word: number, place: number, weight: number): void {
    let list = this.byWord.get(word);
    if (!list) this.byWord.set(word, (list = { places: [], weights: [] }));
    list.places.push(place);
    list.weights.push(weight);
  }

  addTo(sums: Float64Array, word: number, factor: number): void {
    const list = this.byWord.get(word);
    list?.places.forEach(
      (place, at) => (sums[place] = (sums[place] ?? 0) + factor * (list.weights[at] ?? 0)),
    );
  }
}

/** Compares one meaning with many. Few of them share a link with it, so links are looked up by the word that they reach. */
export class MeaningIndex {
  private readonly words = new Postings();
  private readonly links = new Postings();

  constructor(private readonly meanings: readonly Meaning[]) {
    meanings.forEach(({ words, linkTargets, linkWeights }, place) => {
      for (const word of words) this.words.add(word, place, 1);
      linkTargets.forEach((target, at) => this.links.add(target, place, linkWeights[at] ?? 0));
    });
  }

  /** Each is the sum of the vectors' cosine, any link between the two, and the links that they share. */
  strengthsFrom({ words, vector, linkTargets, linkWeights }: Meaning): number[] {
    const direct = new Float64Array(this.meanings.length);
    const shared = new Float64Array(this.meanings.length);
    // A phrase can hold a word or a link twice, and each counts once.
    const weights = new Map(Array.from(linkTargets, (target, at) => [target, linkWeights[at] ?? 0]));
    for (const word of new Set(words)) this.links.addTo(direct, word, 1);
    for (const [target, weight] of weights) {
      this.words.addTo(direct, target, weight);
      this.links.addTo(shared, target, weight);
    }
    return this.meanings.map(
      (other, at) =>
        dot(vector, other.vector) + (direct[at] ?? 0) + SHARED_LINKS_WEIGHT * Math.sqrt(shared[at] ?? 0),
    );
  }
}

// The arithmetic that turns GloVe's vectors and WordNet's links into a bot's.

/** @param {number[]} a @param {number[]} b */
const dot = (a, b) => a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);

/** @param {number[]} vector */
export function unit(vector) {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

/** @param {number[]} vector @param {number[]} other @param {number} times */
export const plus = (vector, other, times) => vector.map((value, at) => value + times * (other[at] ?? 0));

/**
 * Makes the dimensions uncorrelated and equally wide. GloVe's widest directions mostly tell how common a word is.
 * @param {number[][]} vectors
 */
export function whiten(vectors) {
  const constant = unit(vectors.map(() => 1));
  const columns = [constant];
  // Gram-Schmidt over the columns. Taking out the constant one centres them.
  for (const dimension of vectors[0]?.keys() ?? []) {
    let column = vectors.map((vector) => vector[dimension] ?? 0);
    for (const earlier of columns) column = plus(column, earlier, -dot(column, earlier));
    columns.push(unit(column));
  }
  return vectors.map((_, row) => unit(columns.slice(1).map((column) => column[row] ?? 0)));
}

/**
 * Keeps each word's most telling links, scaled to length 1. A word that many others link to tells little.
 * @param {Map<string, Map<string, number>>} bags
 * @param {string[]} vocabulary
 * @param {number} most
 */
export function tellingLinks(bags, vocabulary, most) {
  const index = new Map(vocabulary.map((word, at) => [word, at]));
  /** @type {Map<string, number>} */
  const linkedFrom = new Map();
  for (const bag of bags.values())
    for (const word of bag.keys()) linkedFrom.set(word, (linkedFrom.get(word) ?? 0) + 1);

  return vocabulary.map((word) => {
    const kept = [...(bags.get(word) ?? [])]
      .map(([other, weight]) => ({
        to: index.get(other) ?? 0,
        weight: Math.sqrt(weight) * Math.log(vocabulary.length / (1 + (linkedFrom.get(other) ?? 0))),
      }))
      .sort((a, b) => b.weight - a.weight || a.to - b.to)
      .slice(0, most);
    const weights = unit(kept.map(({ weight }) => weight));
    return kept.map(({ to }, at) => ({ to, weight: weights[at] ?? 0 }));
  });
}

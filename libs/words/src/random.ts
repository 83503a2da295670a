/** Gives a whole number from 0 up to, but not including, `below`. Node's `randomInt` is one. */
export type Random = (below: number) => number;

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const shuffled = [...items];
  for (let last = shuffled.length - 1; last > 0; last--) {
    const picked = random(last + 1);
    [shuffled[last], shuffled[picked]] = [shuffled[picked] as T, shuffled[last] as T];
  }
  return shuffled;
}

/** A repeatable source for draws, simulations and tests. It is predictable, so it never deals a key. */
export function seededRandom(seed: number | string): Random {
  let state = 0;
  const mix = (input: number) => {
    state = (state + 0x9e3779b9 + input) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  };
  for (const character of String(seed)) state = mix(character.codePointAt(0) ?? 0);
  return (below) => Math.floor((mix(0) / 2 ** 32) * below);
}

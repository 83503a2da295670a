import { MIXER_SIDE } from '@tradecraft/contracts';

export const SMALLEST_TABLE = 2 * MIXER_SIDE.least;
const LARGEST_TABLE = 2 * MIXER_SIDE.most;

/** `total` in so many parts that differ by one at most, the larger first. */
export const evenParts = (total: number, parts: number): number[] =>
  Array.from({ length: parts }, (_, part) => Math.floor(total / parts) + Number(part < total % parts));

/** How many tables seat everyone on sides nearest to the size aimed for. There are at least four people. */
export function tablesFor(people: number, sideSize: number): number {
  const miss = (tables: number) => Math.abs(people / (2 * tables) - sideSize);
  let best = Math.ceil(people / LARGEST_TABLE);
  while (best < Math.floor(people / SMALLEST_TABLE) && miss(best + 1) < miss(best)) best++;
  return best;
}

/** How many play the final: even sides if that can be, and so many that the others can still fill tables. */
export function finalistsAmong(people: number, sideSize: number): number {
  const miss = (size: number) => Math.abs(size - 2 * sideSize) + (size % 2) * LARGEST_TABLE;
  const sizes = Array.from(
    { length: LARGEST_TABLE - SMALLEST_TABLE + 1 },
    (_, more) => SMALLEST_TABLE + more,
  );
  const possible = sizes.filter((size) => size === people || people - size >= SMALLEST_TABLE);
  return possible.sort((a, b) => miss(a) - miss(b))[0] ?? people;
}

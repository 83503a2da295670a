// The imagined players whose games the chances are those of. Every number but the sharpness is reasoned.

/** How often a spymaster finds a clue for so many agents. */
export const COUNTS = [
  { count: 1, share: 0.2 },
  { count: 2, share: 0.5 },
  { count: 3, share: 0.25 },
  { count: 4, share: 0.05 },
];

/** What a clue of 0 or "unlimited" is taken to promise. */
export const USUAL_COUNT = 2;

/** A spymaster steers away from the assassin, so a wild guess meets it half as often as any other card. */
export const ASSASSIN_WEIGHT = 0.5;

/** For each agent in Duet's sudden death, where only old clues are left to go by. */
export const SUDDEN_DEATH_HIT = 0.4;

/** The chain's two teams are equals. Real ones are not, so a lead also tells which is better. `scripts/calibrate.ts` measures it. */
export const SHARPNESS = 1.55;

/** Raises the odds to a power. */
export const sharpened = (chance: number, power: number): number =>
  chance ** power / (chance ** power + (1 - chance) ** power);

const INSIGHT = { best: 0.9, perTarget: 0.07, perGuess: 0.1, least: 0.25 };

export interface Guessing {
  count: number;
  made: number;
}

/** How likely guessers are to see which card is meant next. If they don't, they pick at random. */
export function insightOf({ count, made }: Guessing): number {
  const { best, perTarget, perGuess, least } = INSIGHT;
  return made < count ? Math.max(least, best - perTarget * (count - 1) - perGuess * made) : least;
}

/** A chain meets each position along many paths. Every part of a key is a whole number below 32. */
export class Memo {
  private readonly known = new Map<number, number>();

  of(parts: readonly number[], work: () => number): number {
    const key = parts.reduce((sum, part) => sum * 32 + part, 0);
    const value = this.known.get(key) ?? work();
    this.known.set(key, value);
    return value;
  }
}

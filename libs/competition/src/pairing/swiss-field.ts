import type { EntrantId } from '../side';

export interface SwissTeam {
  team: EntrantId;
  points: number;
  /** Once for each meeting, with `NOBODY` for a bye. */
  met: EntrantId[];
  /** Matches started less matches not started. */
  startBalance: number;
  startedLast: boolean | null;
}

/** All that pairing needs, as plain data that can cross to a worker thread. */
export interface SwissField {
  /** By points, then seed. */
  teams: SwissTeam[];
  forbiddenPairs: [EntrantId, EntrantId][];
  roundsAfterThis: number;
}

export const MAX_START_IMBALANCE = 2;

export function forbiddenIn(
  pairs: readonly (readonly [EntrantId, EntrantId])[],
): (a: EntrantId, b: EntrantId) => boolean {
  const keys = new Set(pairs.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  return (a, b) => keys.size > 0 && keys.has(`${a} ${b}`);
}

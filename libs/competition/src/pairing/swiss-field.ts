import type { TeamId } from '../seat';

export interface SwissTeam {
  team: TeamId;
  points: number;
  /** Once for each meeting, with `NOBODY` for a bye. */
  met: TeamId[];
  /** Matches started less matches not started. */
  startBalance: number;
  startedLast: boolean | null;
}

/** All that pairing needs, as plain data that can cross to a worker thread. */
export interface SwissField {
  /** By points, then seed. */
  teams: SwissTeam[];
  forbiddenPairs: [TeamId, TeamId][];
  roundsAfterThis: number;
}

export const MAX_START_IMBALANCE = 2;

export function forbiddenIn(
  pairs: readonly (readonly [TeamId, TeamId])[],
): (a: TeamId, b: TeamId) => boolean {
  const keys = new Set(pairs.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  return (a, b) => keys.size > 0 && keys.has(`${a} ${b}`);
}

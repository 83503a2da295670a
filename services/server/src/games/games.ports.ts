import type { Precedent } from '@tradecraft/referee';

export abstract class Precedents {
  /** The allowed and banned pairs for a clue, in a league or in casual games. Cached, and cheap enough for every clue. */
  abstract forClue(league: string | null, clue: string): Promise<readonly Precedent[]>;
}

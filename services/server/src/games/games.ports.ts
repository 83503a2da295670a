import type { Precedent } from '@tradecraft/referee';

export abstract class Precedents {
  /** The allowed and banned pairs of a league or of casual games, oldest first. Cached, and cheap enough for every clue. */
  abstract of(league: string | null): Promise<readonly Precedent[]>;
}

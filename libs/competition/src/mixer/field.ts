import type { EntrantId, LineUps } from '../side';

/** Together is on one side. Apart is on different sides, at one table or not. */
export interface Wish {
  kind: 'together' | 'apart';
  people: [EntrantId, EntrantId];
}

/** What a draw is told from outside the log. Wishes are private, and ratings keep changing. */
export interface DrawHints {
  wishes?: Wish[];
  /** With these, sides are made equal in strength. */
  ratings?: Record<EntrantId, number>;
  /** At tables that play on phones: those who have none. */
  withoutPhone?: EntrantId[];
  /** The same field and seed give the same draw. */
  seed?: number;
}

/** All that drawing a round of a mixer needs, as plain data that can cross to a worker thread. */
export interface MixerField extends DrawHints {
  /** Those who play this round. For a final, the leader comes first. */
  people: EntrantId[];
  /** Every table of the earlier rounds. */
  past: LineUps[];
  sideSize: number;
  isFinal: boolean;
}

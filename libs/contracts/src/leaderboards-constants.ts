export const RATED_ROLES = ['team', 'spymaster', 'operative'] as const;
export type RatedRole = (typeof RATED_ROLES)[number];

/** A Duet score is the turns left, so each number of turns has its own board. */
export const SCORE_BOARDS = ['co-op', 'duet-9', 'duet-10', 'duet-11'] as const;
export type ScoreBoard = (typeof SCORE_BOARDS)[number];

/** With fewer games than this, a rating is shown as provisional. */
export const SETTLED_AFTER_GAMES = 5;

export const MOST_ROWS_EXPORTED = 10_000;

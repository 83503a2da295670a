/** A turn that moves the chance by this much is a turning point, whatever comes after it. */
export const MARKED_SWING = 0.15;

/** The least pull that is called by each name. Anything weaker is faint. */
export const PULL_LEVELS = { strong: 0.55, fair: 0.35 };

export const TRENDS = { games: 100, gamesInPeriod: 5, fewGames: 10 };

/** The miss that ends a try at the daily puzzle. */
export const PUZZLE_MISSES = 2;

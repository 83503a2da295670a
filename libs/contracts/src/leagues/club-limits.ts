export const CLUB_LIMITS = {
  /** Offers and requests that one team has waiting. */
  openRosterChanges: 20,
  pool: 500,
  poolNoteLength: 200,
  /** For one team in one match. */
  substitutes: 5,
  announcements: 1000,
  announcementTitleLength: 100,
  announcementLength: 4000,
  rulebookLength: 15_000,
  divisions: 12,
  /** Teams that go up, and so down, between two divisions. */
  promoted: 8,
  /** A season's name and a division's together make a tournament's. */
  seasonNameLength: 30,
  divisionNameLength: 28,
} as const;

export const POOL_WISHES = ['either', 'team', 'substitute'] as const;
export type PoolWish = (typeof POOL_WISHES)[number];

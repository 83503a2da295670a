export const MODERATION_LIMITS = {
  /** Duty ends by itself, so that no table counts on someone who forgot to go off it. */
  dutyHours: 12,
  moderatorsPerMatch: 5,
  annotationsPerRuling: 20,
  /** In an export, and among those that a league has taken from other books. */
  rulingsPerBook: 2000,
  bookBytes: 4 * 1024 * 1024,
  banDays: 365,
} as const;

/** Who is on a league's duty has changed, or who has been called to one of your games. */
export const dutyTopic = (league: string) => `duty:${league}`;

/** Only staff who may read the report are told. */
export const REPORTS_TOPIC = 'reports';

export const RECORD_LIMITS = {
  /** For a file sent over HTTP. */
  upload: { bytes: 16 * 1024 * 1024, records: 10_000 },
  /** For a file on the command line. */
  file: { bytes: 256 * 1024 * 1024, records: 200_000 },
  recordCharacters: 256 * 1024,
  /** Past this, bad records are only counted. */
  problemsListed: 1000,
} as const;

export const ARCHIVE_RESULTS = [
  'red',
  'blue',
  'players',
  'no-winner',
  'all-agents',
  'assassin',
  'resigned',
  'abandoned',
  'forfeit',
  'time-cap',
  'awarded',
  'amended',
  'void',
] as const;

/** A ruling can also be searched for by the code of its rule. */
export const ARCHIVE_RULINGS = ['any', 'invalid', 'valid', 'appealed'] as const;

export const ARCHIVE_SOURCES = ['league', 'casual', 'imported'] as const;

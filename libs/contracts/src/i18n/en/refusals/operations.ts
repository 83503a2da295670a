export const operations = {
  queueAway: 'The job queue does not answer. Try again shortly.',
  database: {
    'disk-full': 'The database’s disk is full, so no move can be saved.',
    'read-only': 'The database is read-only, so no move can be saved.',
    'no-connections': 'The database has no connection to spare, so moves may not be saved.',
    refusing: 'The database refuses to save moves.',
  },
  rebuilding: 'A rebuild is under way. Wait for it to finish.',
  backupWhilePlaying:
    'A backup holds the key of every game, and you have a seat in a running one. Finish that game first.',
  noFailingTask: 'That task is not failing. It may have succeeded in the meantime.',
} as const;

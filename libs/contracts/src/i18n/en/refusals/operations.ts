export const operations = {
  queueAway: 'The job queue does not answer. Try again shortly.',
  rebuilding: 'A rebuild is under way. Wait for it to finish.',
  backupWhilePlaying:
    'A backup holds the key of every game, and you have a seat in a running one. Finish that game first.',
  noFailingTask: 'That task is not failing. It may have succeeded in the meantime.',
} as const;

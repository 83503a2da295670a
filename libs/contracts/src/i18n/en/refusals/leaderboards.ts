export const leaderboards = {
  noLeague: 'There is no such league.',
  noTeam: 'There is no such team.',
  noPlayer: 'There is no such league player.',
} as const;

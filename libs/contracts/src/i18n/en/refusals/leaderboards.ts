export const leaderboards = {
  noTeam: 'There is no such team.',
  noPlayer: 'There is no such league player.',
} as const;

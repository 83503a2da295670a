export const matchPath = (tournament: { id: string }, match: number | string) =>
  `/tournaments/${tournament.id}/matches/${match}`;

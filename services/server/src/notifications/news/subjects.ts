/** What notices are about, so that later news can settle them. */
export const SUBJECTS = {
  offer: (tournament: string, match: number) => `offer:${tournament}:${match}`,
  reminder: (tournament: string, match: number) => `reminder:${tournament}:${match}`,
  /** That a match has no time yet. */
  window: (tournament: string, match: number) => `window:${tournament}:${match}`,
  stall: (tournament: string, match: number) => `stall:${tournament}:${match}`,
  checkIn: (tournament: string, team: string) => `check-in:${tournament}:${team}`,
  /** That a team should get ready for a game. */
  lobby: (game: string, team: string) => `lobby:${game}:${team}`,
  turn: (game: string) => `turn:${game}`,
};

export const LIMITS = {
  nameLength: 40,
  cardWordLength: 40,
  noteLength: 1000,
  chatLineLength: 300,
  passwordLength: { min: 8, max: 128 },
  seatsPerGame: 24,
  packsPerGame: 8,
  /** Allowed and banned clue-word pairs, for casual games and for each league. */
  pairsPerScope: 2000,
  /** Lobby churn counts too. Past this, only staff and the clock can still act. */
  eventsPerGame: 2000,
  pageSize: 100,
  bodyBytes: 64 * 1024,
  frameBytes: 16 * 1024,
  nesting: 16,
  /** A page may ask for all its games and topics at once. */
  messagesInFlight: 256,
  socketsPerPerson: 40,
  socketsPerAddress: 2000,
  gamesPerSocket: 128,
  topicsPerSocket: 32,
} as const;

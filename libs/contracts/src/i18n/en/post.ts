/** What a league posts to its webhooks. They are stored, so a key keeps its name and its parameters. */
export const post = {
  pairings: '{tournament}: the pairings for {round}',
  pairingAt: '{home} v {away}, on {time}',
  bye: '{team} has a bye',
  newTimes: '{tournament}: new times',
  soon: '{tournament}: starting on {time}',
  timeProposed: '{team} offers {time} for {match}.',
  replay: 'Replay of game {game, number}',
  standings: '{tournament}: the table after {round}',
  place: '{rank, number}. {team}: {points, plural, one {# point} other {# points}}',
  morePlaces: '…and {count, plural, one {# more team} other {# more teams}}',
  test: 'This is a test from {league} on Tradecraft. Its news will arrive here.',
  open: 'Open in Tradecraft',
} as const;

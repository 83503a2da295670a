/** What the server says of a games night. */
export const night = {
  namesake: '{name} ({number})',
  side: { red: 'Table {table} red', blue: 'Table {table} blue' },
  sideOf: '{name}’s side',
  /** A model-written list. */
  teamNames:
    'Badgers, Cobras, Dolphins, Falcons, Geckos, Herons, Ibexes, Jackals, Koalas, Lynxes, Magpies, Narwhals, Otters, Pumas, Quokkas, Ravens, Sharks, Tigers, Urchins, Vipers, Wolves, Yaks, Zebras',
  laterTeam: '{name} {number}',
  correction: 'Changed by the host of the night.',
  bothJoined: '{one} and {other} have both joined {night}. Wait until it is over.',
  notice: {
    spymaster:
      '{night}, round {round}: go to table {table}. You are the {colour} spymaster, with {teammates}.',
    operative: '{night}, round {round}: go to table {table}. You are a {colour} operative, with {teammates}.',
    called: '{person} is calling you at {night}.',
    disputed: '{night}: the two sides at table {table} report different results.',
    won: '{winners} won {night}.',
  },
  colour: { red: 'red', blue: 'blue' },
} as const;

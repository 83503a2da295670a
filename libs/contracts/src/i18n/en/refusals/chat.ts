export const chat = {
  keyHolder: 'Spymasters can’t chat during play.',
  notNow: 'Only operatives can chat to the table during play. It opens to everyone when the game ends.',
  removed: 'The host has removed you from this table, so you can’t write in its chat.',
  noTeam: 'Take a seat on a team to write in its chat.',
} as const;

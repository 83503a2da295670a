/** What is written on the picture that a link unfurls with. */
export const linkPicture = {
  brand: 'Tradecraft',
  wins: '{team} wins',
  accomplished: 'Mission accomplished',
  over: 'Game over',
  seeWhere: 'See where it turned.',
  lobby: 'About to begin',
  join: 'Come and play Codenames.',
  yourGuess: 'What would you guess?',
  board: 'On the table',
  follow: 'Follow it clue by clue.',
  chanceOf: 'Chance to win for {team}',
  chanceOfSuccess: 'Chance of success',
} as const;

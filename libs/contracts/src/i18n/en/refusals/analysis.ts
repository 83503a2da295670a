export const analysis = {
  tooEarly: 'A game is analysed once it is over, and its spectators have seen the end.',
  noClue: 'No clue was given in turn {turn, number} of this game.',
  hiddenClue: 'A moderator has hidden that clue, so it can’t be guessed.',
  notOpen: 'Pick only cards that could still be guessed, each of them once.',
  tooMany: 'That clue allows at most {count, plural, one {# guess} other {# guesses}}.',
  busy: 'The server has many clues and pictures to work on. Try again in a moment.',
  puzzleOver: 'This is no longer today’s puzzle. Reload the page for the new one.',
  puzzleDone: 'You have finished this puzzle. There is a new one every day.',
} as const;

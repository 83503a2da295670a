/** What the players of a correspondence game are told. */
export const correspondenceNotice = {
  clue: 'Time is running out in {game}. Give your clue by {time}, or the turn passes.',
  guess: 'Time is running out in {game}. Guess or end your turn by {time}.',
  cover: 'Time is running out in {game}. Choose the agent to cover by {time}.',
  challenge: 'A clue is challenged in {game}, and play waits for your answer until {time}.',
  question: 'A spymaster asks in private whether a clue is allowed in {game}. Answer by {time}.',
} as const;

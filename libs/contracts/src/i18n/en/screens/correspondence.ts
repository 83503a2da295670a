export const correspondence = {
  start: 'Play over days',
  inLobby:
    'This is a correspondence game, with {time} for each move. Take a seat, and you can close the page. Whoever takes the last seat can start.',
  yourTurn: '{count, plural, one {Your turn} other {Your turn in # games}}',
  duty: {
    clue: 'Give a clue',
    guess: 'Guess',
    cover: 'Cover an agent',
    challenge: 'Answer a challenge',
    question: 'Answer a question',
  },
  left: '{time} left',
  clock: {
    label: 'Correspondence',
    hint: 'Nobody has to be here at the same time. You are told when it is your turn, and reminded before time runs out.',
    each: 'Time for each move',
  },
  inHours: {
    caseSeconds: 'In hours. With no ruling by then, the clue is valid.',
    coverSeconds: 'In hours, to cover an agent after an invalid clue.',
  },
  shortGrace:
    'Players have {move} for a move, but a team that is not ready within {grace} forfeits. Set the grace period to {minutes, number} minutes or more.',
  shortCap:
    'Players have {move} for a move, but the time cap ends a match after {cap}. Leave it empty, or allow for about 20 moves a game.',
} as const;

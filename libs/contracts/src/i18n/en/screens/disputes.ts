export const disputes = {
  question: {
    untilAllowed: '{time} left for an answer. With none, the clue may be given, and can still be challenged.',
    untilGiven: '{time} left for an answer. With none, the clue is given, and can still be challenged.',
    untilRefused: '{time} left for an answer. With none, the clue can’t be given.',
    stopped: 'The countdown is stopped at {time}. An answer can still be given.',
    cleared: '{clue} is allowed. It is given as soon as play goes on.',
    allowedBySilence: 'Nobody answered in time. You may give it, but it can be challenged.',
    tooLate: 'Too late to ask first',
  },
  standingByCounts: 'With no moderator, it fails if the spymaster stands by the clue.',
  timeout: {
    clue: 'Time ran out before {team} gave a clue.',
    guess: 'Time ran out while {team} was guessing.',
    cover: 'Time ran out before {team} covered an agent.',
    'sudden-death': 'Time ran out in sudden death.',
    band: 'Time ran out for {team}',
    result: 'Time ran out in sudden death',
  },
  suddenDeath: {
    yours: 'Sudden death · Your guess',
    theirs: 'Sudden death · {team} guesses alone',
  },
} as const;

export const record = {
  notAllowed: 'This "{type}" is not allowed. {why}',
  outOfPlace: 'This "{type}" cannot happen here. {why}',
  otherMove: 'By the rules, this move is {played}.',
  unfinished: 'The moves stop before the game is over. {due}',
  otherResult: 'The result is given as {written}, but the moves lead to {played}.',
  timesCount:
    '"times" needs {needed, plural, one {# entry} other {# entries}}, one for each move, and has {given, number}.',
  timeBackwards: 'Its time is before that of the move before it.',

  alreadyOver: 'The game is already over.',
  awaitsRuling: 'A challenge is waiting for its ruling.',
  paused: 'The game is paused.',
  due: 'It is for {team} to {phase, select, clue {give a clue} cover {cover an agent} other {guess}}.',
  dueFromEither:
    'It is for either side to {phase, select, clue {give a clue} cover {cover an agent} other {guess}}.',

  noTeamForMove: '{mode} has no team {team} that could do this.',
  noSuchTeam: 'This mode has no such team.',
  emptyClue: 'The clue is empty.',
  longClue: 'The clue has more than {most, number} characters.',
  noChallenge: 'No challenge is waiting for a ruling.',
  cannotWin: '"{winner}" cannot win in {mode}.',
  absenceNeedsTeam: 'A pause for an absence must name a team of this game.',
  appealNeedsCorrection: 'An appeal that changes the result must come straight after its "correct-result".',
} as const;

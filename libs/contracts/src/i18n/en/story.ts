/** What happened to a match, a sentence for each step. */
export const story = {
  forfeit: {
    'no-show': '{teams} {count, plural, one {was} other {were}} not ready in time, and forfeited.',
    silent:
      '{count, plural, one {The window closed with no time agreed. The other team had tried to arrange the match and {teams} had not, so {teams} forfeited.} other {The window closed with no time agreed. Neither team had tried to arrange the match, so both forfeited.}}',
    withdrawal: '{teams} withdrew from the tournament, and so forfeited this match.',
    organiser: 'An organiser recorded a forfeit by {teams}.',
    appeal: 'On appeal, a moderator ruled that the forfeit was by {teams}.',
  },
  gameGiven: {
    organiser: 'An organiser corrected game {game, number}: it goes to {team}.',
    moderator: 'A moderator changed game {game, number}: it goes to {team}.',
    appeal: 'On appeal, a moderator changed game {game, number}: it goes to {team}.',
  },
  gameVoided: {
    organiser: 'An organiser voided game {game, number}, so it doesn’t count.',
    moderator: 'A moderator voided game {game, number}, so it doesn’t count.',
    appeal: 'On appeal, a moderator voided game {game, number}, so it doesn’t count.',
  },
  reopened: {
    organiser: 'An organiser took back that result.',
    moderator: 'A moderator took back that result.',
    appeal: 'On appeal, a moderator took back that result.',
  },
  arranging: {
    offered: '{teams} offered {count, plural, one {a time} other {# times}}:',
    countered: '{teams} answered with {count, plural, one {another time} other {# other times}}:',
    declined: '{teams} turned the offer down.',
    withdrawn: '{teams} took its offer back.',
    agreed: '{teams} accepted, so the time is agreed:',
    'time-set': 'An organiser set the time:',
    reminded: 'An organiser reminded {teams} to arrange the match.',
    warned: 'Both teams were reminded that the window was closing.',
  },
  extended: 'An organiser extended the window, until:',
  'time-lost':
    'The server was off when the match was due. Nobody forfeited, and the teams got longer to find another time.',
  unarranged: 'The window closed with the match unplayed. Both teams had tried, so it went to an organiser.',
  'game-void': 'Game {game, number} was voided, so it doesn’t count.',
  'game-abandoned': 'Game {game, number} was abandoned with no winner.',
  appealed: 'A team appealed against game {game, number}.',
  'appeal-rejected': 'The appeal against game {game, number} was closed, and the game’s result stands.',
  result: '{result}.',
  'new-result': 'New result: {result}.',
  entered: 'An organiser entered the result of a match played with real cards. It changes no rating.',
  'time-cap': 'The match reached its time cap, and was scored as it stood.',
  'time-called': 'An organiser called time, and the match was scored as it stood.',
  cancelled: 'The tournament was cancelled before this match had a result.',
  wiped: 'An earlier result changed, so this match starts again. What had been played in it doesn’t count.',
  'later-undecided':
    'Later matches had been played on the old result. It is for an organiser to keep them or have them replayed.',
  'later-kept':
    'Later matches had been played on the old result. An organiser kept them as they were played.',
  'later-replayed': 'Later matches follow from this result from here on.',
  'kept-despite':
    'The result of match {match, number}, which led to this one, was changed afterwards. An organiser kept this match as it was played.',
} as const;

/** What notifications say. They are stored, so a key keeps its name and its parameters. */
export const notice = {
  // The server fills these three in for each reader.
  person: '{id}',
  time: '{at, number}',
  note: '{id}',

  several: '{first} {rest}',
  reason: 'The reason given: “{note}”',
  match: '{home} v {away} ({tournament}, {title})',

  paired: '{tournament}, {title}: you play {opponent}.',
  pairedAt: '{tournament}, {title}: you play {opponent} on {time}.',
  pairedInWindow: '{tournament}, {title}: you play {opponent}. Agree a time with them, and play by {time}.',
  bye: '{tournament}, {title}: your team has a bye, so there is no match for you to play.',
  checkIn: 'Check-in is open for {tournament}. {team} is left out unless it has checked in by the start.',
  checkInClosing: '{tournament} is due to start on {time}, and {team} has not checked in yet.',
  cancelled: '{tournament} has been cancelled.',

  timeProposed: '{team} offers to play you on {time} ({tournament}, {title}).',
  timesOffered: '{team} offers to play you at one of {count, number} times ({tournament}, {title}).',
  offerDeclined:
    '{team} can’t play at any of the times that you offered ({tournament}, {title}). Offer others.',
  timeDeclined: '{team} can’t play on {time} ({tournament}, {title}). Offer another time.',
  timeAgreed: 'Agreed: {match} is on {time}.',
  timeMoved: 'An organiser has moved {match} to {time}.',
  timeRemoved: '{match} no longer has a set time.',
  timeLost:
    'The server was off when {match} was due. Nobody forfeits: agree another time, and play by {time}.',
  windowMoved:
    'An organiser has moved the round of {match}. It is now to be played between {opens} and {time}.',
  windowExtended: 'An organiser has given you longer for {match}: play by {time}.',
  windowClosing: {
    untried:
      'Your match against {opponent} has no time yet, and must be played by {time} ({tournament}, {title}). Offer times now, or answer theirs: a team that hasn’t tried forfeits.',
    tried:
      'Your match against {opponent} has no time yet, and must be played by {time} ({tournament}, {title}). Your team has done its part, but do try to find one.',
  },
  organiserReminder:
    'An organiser asks {team} to arrange its match against {opponent}, which must be played by {time} ({tournament}, {title}).',
  threadMessage: '{author} wrote in the thread of {match}.',
  heldUp: '{tournament} can’t go on until the dispute in {match} is settled.',

  matchTomorrow: 'Coming up: you play {opponent} on {time} ({tournament}, {title}).',
  matchSoon: 'Your match against {opponent} starts soon, on {time}. Take your seats.',
  opponentReady: '{opponent} is ready to play, and is waiting for your team.',
  forfeitWarning: '{team} forfeits its match against {opponent} unless it is ready by {time}.',

  result: '{match}: {story}',
  champion: '{team} has won {tournament}.',
  stalled: '{match} can’t go on until an organiser decides.',

  challenge: 'A clue is challenged in {game} ({rule}). The table is waiting for a ruling.',
  heldClue: 'A clue is held for approval in {game}.',
  appealToHear: 'An appeal against the result of {game} is waiting for a decision.',
  ruled: {
    valid: 'Challenge rejected in {game}. {clue} is a valid clue.',
    invalid: 'Challenge upheld in {game}. {clue} is not a valid clue.',
  },
  protest: 'A team plays on under protest in {game} ({rule}). The clue needs a review after the game.',
  missed: 'A challenge in {game} got no ruling during play, and is waiting for a review.',
  dutyBegins: 'The match that you signed up to moderate has begun: {game}.',
  reviewed: {
    valid: 'A moderator has reviewed {game}. {clue} was a valid clue.',
    invalid: 'A moderator has reviewed {game}. {clue} was not a valid clue.',
  },
  reviewOutcome: {
    uphold: 'The result stands.',
    amend: 'The game goes to the other team.',
    void: 'The game was voided.',
  },
  reportFiled: 'Someone has reported a player or a game. Staff who have no part in it can read the report.',
  reportAnswered: {
    'action-taken': 'Staff have looked into your report of {time}, and have taken action. Thank you.',
    'no-action': 'Staff have looked into your report of {time}, and found no cause to act.',
  },
  warned: 'You have had a warning from the staff. Open this to read why.',
  banned: 'You are banned from playing and writing in this league until {time}. Open this to read why.',
  sanctionLifted: { ban: 'Your ban has been lifted.', warning: 'Your warning has been withdrawn.' },
  appealFiled: 'The result of {game} is under appeal. A moderator will decide.',
  appealDecided: {
    uphold: 'The appeal in {game} was rejected, and the result stands.',
    amend: 'The appeal in {game} succeeded, and the result was changed.',
    void: 'The appeal in {game} succeeded, and the game was voided.',
  },

  casualGame: 'a {mode} game with {players}',
  soloGame: 'a {mode} game',
  yourTurn: {
    clue: 'It is your turn to give a clue in {game}.',
    guess: 'It is your turn to guess in {game}.',
    cover: 'It is your turn to cover an agent in {game}.',
  },

  signUp: '{captain} has signed up the team {team}. It is waiting for your answer.',
  signUpApproved: 'Your team {team} has been accepted into {league}.',
  signUpDeclined: 'The sign-up of your team {team} for {league} was declined.',

  merged: '{count, number} new notifications',
  pushTest: 'Notifications work on this device.',
  mail: {
    open: 'Open in Tradecraft',
    openInbox: 'Open your notifications',
    choose: 'Choose which notifications you get by e-mail',
    unsubscribe: 'Stop all notification e-mails',
  },

  action: {
    accept: 'Accept this time',
    decline: 'Decline',
    checkIn: 'Check in',
    acceptSlot: 'Accept {time}',
  },
} as const;

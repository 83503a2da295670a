export const clubs = {
  locked:
    'Rosters in this league have been locked since {time} ({zone}), so nobody can join or leave a team. Ask an organiser to make the change.',
  sizesCrossed:
    'The smallest team size, {smallest, number}, is more than the largest, {largest, number}. Change one of them.',
  full: '{team} is full: a team in this league has at most {most, number} players.',
  tooFew:
    'A team in this league needs at least {least, number} players, and {team} would have fewer. Find another player first.',
  signUpSize:
    'A team in this league has {least, number} to {most, number} players, and this one has {count, number}, you included.',
  tooManyChanges:
    '{team} has {most, number} roster changes waiting already. Withdraw one, or wait for the answers.',
  wordsInPlay:
    'You are playing a game, and others could read what you typed as a clue. Leave the text out, or send it when the game is over.',
  noChange: 'There is no such roster change.',
  settled:
    '{status, select, made {That change has already been made.} declined {An organiser has already declined that change.} withdrawn {That has been withdrawn.} offered {That player has not accepted the offer yet.} pending {That offer is accepted, and waits for an organiser.} other {That offer has already been turned down.}}',
  notYourOffer: 'Only the person who was offered this place can answer.',
  teamOnly: 'Only the team’s players and the organisers can see this.',
  otherCaptain: '{person} is a captain too, so only an organiser can remove them.',
  notJoined:
    '{person} has not opened their link yet, so could not run the team. Hand the captaincy on once they have.',
  invitationClosed: 'This invitation link is closed. Ask the team’s captain for a new one.',
  poolClosed: 'This league does not take players who sign up alone.',
  poolFull: 'The pool is full, with {most, number} people. Ask an organiser.',
  notInPool: 'That person is not in the pool any more.',
  onlySubstitutes:
    '{person} only wants to play single matches. Ask for a substitute on a match’s page instead.',
  noSubstitutes: 'This league allows no substitutes from the pool.',
  tooManySubstitutes:
    'A team may borrow {most, plural, one {# substitute} other {# substitutes}} for a match, and {team} has asked for that many.',
  noRequest: 'That request for a substitute has been withdrawn.',
  matchOver: 'That match is over, or {team} is no longer in it.',
  placeTaken: 'Someone else accepted first, so this place is taken.',
  bothSides: 'You are already part of this match, and nobody plays in it twice or for both sides.',
  poolOnly: 'Only people in the league’s pool who offered to substitute can accept this.',
  notTheSubstitute: 'Only the substitute can back out.',
  hasPlayed: '{person} has already played in this match, and stays on its record.',
  tooManyAnnouncements: 'A league keeps at most {most, number} announcements. Delete an old one first.',
  noAnnouncement: 'There is no such announcement.',
  rulebookChanged:
    'Another organiser saved the rulebook while you were writing. Copy your text, reload the page, and add it to theirs.',
  noSeason: 'This league has no such season.',
  noLastSeason: 'This league has no season to copy yet. Set up its first season.',
  hasDraft: 'This league is already preparing a season. Start or discard that one first.',
  seasonStarted: '{season} has already started. Change a division on its own tournament’s page.',
  sameDivisionName: 'Two divisions are called {name}. Give each its own name.',
  twoDivisions: '{name} can be in only one division.',
  noDivision: 'This season has no division {division, number}.',
  inASeason: '{tournament} is already a division of a season.',
  previewChanged:
    'A team’s division changed while you were looking, so the season was not started. Check the divisions, and start it again.',
  lastNotOver: '{tournament} is not over yet, so promotion and relegation can still change.',
  lastProvisional:
    'A result of {tournament} is under appeal or review, so promotion and relegation can still change.',
  firstRoundPast:
    'Its first round lies in the past. Give it a new date under “Name, divisions, format and dates”.',
  inDivision: '{division}: {problem}',
} as const;

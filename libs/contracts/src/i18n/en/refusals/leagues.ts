export const leagues = {
  noTeam: 'This league has no such team.',
  rosterProblem:
    '{row, plural, =0 {} other {Row {row}: }}{problem} {others, plural, =0 {} one {There is # other problem. } other {There are # other problems. }}Nothing was stored.',
  noPlayer: 'This team has no such player.',
  nameTaken: 'The league already has a team called {team}. Choose another name.',
  unfitSquad: 'That change was not made. {problem}',
  needsCaptain: '{team} needs a captain. Make another player captain first.',
  samePlayerTwice:
    '{team} would have the same player twice. Give two people of one name an e-mail address each.',
  teamHasEntered: '{team} is part of {tournament}, so the team stays on record and cannot be removed.',
  alreadyPlays: '{person} already plays for {team}.',
  tooManySignUps: 'Too many sign-ups are waiting for the organiser. Try again later.',
  alreadyDecided:
    '{status, select, approved {That sign-up has already been approved.} other {That sign-up has already been declined.}}',
  noSignUp: 'There is no such sign-up. Its captain may have sent a newer one, so reload the list.',
  signUpsClosed: 'This sign-up link is closed. Ask the organiser for a new one.',
  placeClaimed: 'That player has already joined. Only an organiser can make a new link for them.',
  ownSignIn:
    'This player has a sign-in that reaches beyond this team, so the league cannot hand it out. They can sign in, use a link from their other device, or ask an admin.',
  organiserOrCaptain: 'Only an organiser or the team’s captain can do that.',
  tooManyStaff: 'A league has at most {most, number} organisers and moderators. Remove one first.',
  lastOrganiser: 'A league needs an organiser. Add another first.',
  onlyOrganiser:
    'Nobody else organises {leagues}. Add another organiser under Staff on the league’s page, and erase once they have signed in.',
  noSuchAccount: 'No account has the address {email}. Add them by name, and hand them the link.',
  needsRank:
    '{rank, select, organiser {Only this league’s organisers can do that.} other {Only this league’s organisers and moderators can do that.}}',
  tooManyLeagues:
    'One person holds at most {most, number} league roles. Leave the staff of another league first.',
  badTimeZone: '“{zone}” is not a time zone. Use a name such as Europe/Berlin.',
  tooFewCards:
    '{mode} needs {needed, number} cards, and {pack} has {cards, number}. Choose a larger pack, or add another.',
} as const;

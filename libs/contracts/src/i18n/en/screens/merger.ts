/** What is said when two people are about to become one. */
export const merger = {
  here: 'This link is for {name}, and this browser is signed in as {me}.',
  title: 'Are you {name} too?',
  cannotTitle: 'Switch to {name}?',
  question: 'Who is {name}?',
  same: 'That is me too',
  sameText: 'The two become one, named {into}, and nothing is lost. This cannot be undone.',
  other: 'Someone else',
  otherText: '{me} is signed out of this browser, and {name} is signed in.',
  ifSwitched: 'If you switch, {me} is signed out of this browser.',
  moves: 'If both are you, {into} gets this from {from}:',
  signsOut:
    '{count, plural, one {# other device} other {# other devices}} signed in as {from} will be signed out.',
  join: 'Continue as one person',
  choose: 'Continue',
  switchTo: 'Switch to {name}',
  stay: 'Stay as {me}',
  bring: 'Bring along what I have as {name}',
  bringHint: 'Your seats, teams, leagues, games and ratings move to the account. This cannot be undone.',
  leaveTitle: 'Leave {name} behind for good?',
  leaveWarning:
    '{name} is a guest with no password, so this browser cannot get back to their seats, teams and leagues. To keep them, cancel and create an account first.',
  leave: 'Leave {name} behind',
  brings: {
    place: '{role, select, captain {The captaincy of {team}} other {A place in {team}}}, in {league}',
    role: '{role, select, organiser {The organiser’s role} other {The moderator’s role}} in {league}',
    signUp: 'The sign-up of {team} for {league}',
    openGames: '{count, plural, one {A place in # unfinished game} other {Places in # unfinished games}}',
    finishedGames: '{count, plural, one {# finished game} other {# finished games}}, with ratings and scores',
  },
  obstacle: {
    twoAccounts:
      '{one} and {other} each have an account, and two accounts cannot become one. Each keeps its own games and password.',
    suspendedAdmin:
      'A suspended guest cannot become part of an admin’s account. Wait until the suspension ends.',
    demo: 'The demo’s roles stay apart, and a browser holds one at a time.',
    changed: 'One of the two changed a moment ago. Reload the page and try again.',
    twoTeams:
      '{one} plays for {team} and {other} for {otherTeam}, and one person has one team in {league}. If both are you, ask an organiser to remove one of the places, then try again.',
    teammates:
      '{one} and {other} are two players of {team} in {league}. A teammate’s link is for them to open. If both are you, ask an organiser to remove one of the places, then try again.',
    twoSignUps:
      'Both {team} and {otherTeam} are waiting to join {league}, and one person has one team there. Ask an organiser to decline one, then try again.',
    rivals:
      '{one} and {other} are on opposite sides of a game that is not over. Try again when it has ended.',
    moderator:
      '{one} and {other} are a player and a moderator of one game, and nobody moderates their own. Try again when it has ended.',
    key: '{one} and {other} have different seats in a running game, and whoever has seen the key cannot guess. Try again when it has ended.',
  },
} as const;

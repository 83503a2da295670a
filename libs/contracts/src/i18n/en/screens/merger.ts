/** What is said when two people are about to become one. */
export const merger = {
  brings: {
    place: '{role, select, captain {The captaincy of {team}} other {A place in {team}}}, in {league}',
    role: '{role, select, organiser {The organiser’s role} other {The moderator’s role}} in {league}',
    signUp: 'The sign-up of {team} for {league}',
    openGames:
      '{count, plural, one {# game that is not over} other {# games that are not over}}, with any seat',
    finishedGames: '{count, plural, one {# finished game} other {# finished games}}, with ratings and scores',
  },
  obstacle: {
    twoAccounts:
      '{one} and {other} each have an account, and two accounts cannot become one. Each keeps its own games and password.',
    suspendedAdmin:
      'A suspended guest cannot become part of an admin’s account. Wait until the suspension ends.',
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

export const access = {
  banned:
    'You are banned from this league until {until, date, long} at {until, time, short} UTC. Your notifications lead to the reason.',
  playerBanned:
    '{name} is banned from this league until {until, date, long} at {until, time, short} UTC, and can’t play. Choose another player.',
  noLeague: 'There is no such league. Check the link, or sign in if the league is private.',
  noGame: 'There is no such game. Check the link, or sign in if it belongs to a private league.',
  noPerson: 'There is no such person.',
  adminsOnly: 'Only an admin can do that.',
  lastAdmin: 'This is the only admin. Make someone else an admin first.',
  suspended: 'You are suspended until a moderator lifts it. The reason given: {reason}',
  suspendedUntil:
    'You are suspended until {until, date, long} at {until, time, short} UTC. The reason given: {reason}',
  nameHidden: 'A moderator has hidden that name. Choose a different one.',
} as const;

export const broadcast = {
  noSuchOverlay: 'This overlay link was revoked, or never existed. Make a new one from the game.',
  privateLeague: 'This league is private, so only its organisers and moderators can broadcast its games.',
  tooManyLinks: 'You already have {most, number} overlay links to this game. Revoke one first.',
  notYourLink: 'Only the person who made an overlay link, or the game’s staff, can revoke it.',
} as const;

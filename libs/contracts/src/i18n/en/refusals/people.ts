export const people = {
  badToken: 'That bearer token is unknown, revoked or expired. Sign in again for a new one.',
  emailTaken: 'That e-mail address has an account. Sign in instead.',
  hasAccount: 'You have an account already. Sign out to make another.',
  needsName: 'Give a "name" to sign up.',
  badCredentials: 'That e-mail address and password do not match. Check both and try again.',
  wrongPassword: 'That is not your current password.',
  nameFrozen:
    'You cannot change your name while you have a seat in a running game. Change it when the game ends.',
  linkExpired: 'This link has been used, revoked or has expired. Ask for a new one.',
  linkNeedsPassword: 'This link needs a new "password".',
  linkNeedsAccount: 'This link needs an "email" and a "password", or a caller who has an account.',
  cannotMerge: 'Nothing was changed. {obstacle}',
  isSuspended: '{name} is suspended, and can take no seat, place or role until that ends.',
  mailOff: 'This server sends no mail. Its admin can set that up.',
  unknownName: 'Unknown player',
} as const;

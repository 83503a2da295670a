export const signIn = {
  needsAccount: 'A guest has no e-mail address. Create an account first.',
  needsAddress: 'Your account has no e-mail address. Add one first.',
  alreadyConfirmed: 'Your address is confirmed already.',
  confirmAsOwner:
    'This link changes the address of an account. Sign in as {name} in this browser first, and then open it again.',
  noProvider: 'This server does not offer that way to sign in.',
  providerAway: '{provider} did not answer as it should. Try again in a moment, or sign in another way.',
  providerRefused: '{provider} did not confirm who you are. Try again, or sign in another way.',
  startAgain:
    'This sign-in was started in another browser, by someone else or more than ten minutes ago. Start it again.',
  addressHasAccount:
    'Your e-mail address at {provider} already has an account here. Sign in to that one with its password or a mailed link, and then link {provider} on your account page.',
  linkedElsewhere:
    'That {provider} account is linked to another account here. Sign out, and sign in with {provider} to use that one or to unlink it.',
  linkedAlready: 'Your account is linked to another {provider} account. Unlink that one first.',
  lastWayIn: 'You could not sign in again without it. Add an e-mail address and a password first.',
  confirmToMail: 'Confirm your own e-mail address on your account page, and then you can mail your players.',
  nobodyToMail: 'That player has joined already, has no e-mail address, or has a mail on its way.',
  mailFailed: 'The mail was not sent. The cause: {cause}',
  /** The name of someone whose provider gives none. */
  nameless: 'New player',
} as const;

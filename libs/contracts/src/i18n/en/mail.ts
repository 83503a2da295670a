/** What the server writes in mail. No page shows these. */
export const mail = {
  product: 'Tradecraft',
  orCopy: 'If the button does not work, copy this into your browser: {url}',
  link: {
    'confirm-email': {
      subject: 'Confirm your e-mail address',
      body: 'This address was given for the account of {name} on {site}. Confirm it to get news of your games by mail, and to sign in with a link.',
      action: 'Confirm my address',
      lasts: 'The link works once, for 7 days.',
      notYou: 'If that account is not yours, ignore this mail and do not use the link.',
    },
    'password-reset': {
      subject: 'Choose a new password',
      body: 'Someone asked for a way back in to the account of {name} on {site}. Choose a new password, and you are signed in.',
      action: 'Choose a new password',
      lasts: 'The link works once, for 1 day.',
      notYou: 'If you did not ask for this, ignore it. Your password stays as it is.',
    },
    'sign-in': {
      subject: 'Your sign-in link',
      body: 'Open this link to sign in as {name} on {site}.',
      action: 'Sign in',
      lasts: 'The link works once, for 30 minutes. Do not pass it on.',
      notYou: 'If you did not ask for this, ignore it. Nobody else can use the link.',
    },
  },
  claim: {
    subject: 'Your place in {league}',
    body: '{name}, you are on the team {team} in {league}, a Codenames league on {site}. Take your place to see your matches and play them. You need no password.',
    action: 'Take my place',
    lasts: 'The link works once, for 90 days. It signs in whoever opens it as you, so do not pass it on.',
    notYou: 'An organiser of the league gave this address. If you do not know the league, ignore this mail.',
  },
  test: {
    subject: 'Mail from Tradecraft works',
    body: 'An admin of {site} sent this as a test. Check that it is not in the spam folder, and that the button opens the site.',
    action: 'Open the site',
  },
} as const;

export const mailSetup = {
  title: 'Mail',
  on: 'Set up',
  off: 'Off',
  offHelp:
    'This server sends no mail. People cannot reset a password by themselves, and organisers hand out links on paper. To turn it on, set SMTP_URL, MAIL_FROM and PUBLIC_URL, and restart the server.',
  server: 'Mail server',
  from: 'Sender',
  origin: 'Links lead to',
  noPublicUrl: 'PUBLIC_URL is not set, so the links in a mail may work only on the server’s own machine.',
  to: 'Send a test to',
  send: 'Send a test mail',
  sent: 'The mail server took the mail. Check that it arrives at {email}.',
} as const;

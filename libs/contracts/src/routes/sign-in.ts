import { z } from 'zod';
import {
  ClaimMailPage,
  ClaimMailQuery,
  ClaimMailQueued,
  ClaimMailRequest,
  MailedLinkRequest,
  MailSetup,
  MySignIn,
  NewEmail,
  OutsideAddress,
  OutsideOutcome,
  OutsideReturn,
  OutsideStart,
  SignInOptions,
  TestMail,
} from '../sign-in';
import { PROVIDERS } from '../sign-in-constants';
import type { RouteGroup } from './route';

export const signIn = {
  'GET /sign-in-options': {
    access: 'anyone',
    summary: 'Whether this server sends mail, and the providers that people can sign in with',
    answer: SignInOptions,
  },
  'POST /mailed-links': {
    access: 'anyone',
    summary: 'Have a link mailed that signs you in, or sets a new password',
    description:
      'The answer is the same whether or not the address has an account. An unconfirmed address always gets the link for a new password.',
    body: MailedLinkRequest,
  },
  'GET /me/sign-in': {
    access: 'person',
    summary: 'Your address, whether it is confirmed, and the ways in which you can sign in',
    answer: MySignIn,
  },
  'PUT /me/email': {
    access: 'person',
    summary: "Add or change your account's address",
    description: 'While mail is on, a confirmed address stays until the new one is confirmed.',
    body: NewEmail,
    answer: MySignIn,
  },
  'POST /me/email/confirmation': {
    access: 'person',
    summary: 'Have the link that confirms your address mailed again',
    answer: MySignIn,
  },
  'POST /outside-sign-ins': {
    access: 'anyone',
    summary: 'Start to sign in with a provider, or to link it to your account',
    description: 'It sets a cookie, which the next step needs within ten minutes.',
    body: OutsideStart,
    answer: OutsideAddress,
  },
  'POST /outside-sign-ins/finish': {
    access: 'anyone',
    summary: 'Finish that, with the query that the provider sent the browser back with',
    description: 'It also sets the session cookie.',
    body: OutsideReturn,
    answer: OutsideOutcome,
  },
  'DELETE /me/providers/:provider': {
    access: 'person',
    summary: 'Unlink a provider, unless it is your last way to sign in',
    params: { provider: z.enum(PROVIDERS) },
    answer: MySignIn,
  },
  'GET /admin/mail': {
    access: 'admin',
    summary: 'How mail is set up',
    answer: MailSetup,
  },
  'POST /admin/mail/test': {
    access: 'admin',
    summary: 'Send a test mail now. A refusal has what the mail server said',
    body: TestMail,
  },
} as const satisfies RouteGroup;

export const claimMail = {
  'GET /leagues/:league/claim-mail': {
    access: 'person',
    summary: 'For each player, whether their claim link has been mailed and whether they have joined',
    description: "For the league's organisers.",
    query: ClaimMailQuery,
    answer: ClaimMailPage,
  },
  'POST /leagues/:league/claim-mail': {
    access: 'person',
    summary: 'Mail a claim link to each player who has an address, and has neither had one nor joined',
    description: "For the league's organisers whose own address is confirmed, and admins.",
    body: ClaimMailRequest,
    answer: ClaimMailQueued,
  },
} as const satisfies RouteGroup;

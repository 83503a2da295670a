import { PersonalData } from '../operations';
import {
  DeviceLinkQuery,
  Link,
  LinkPreview,
  LinkToken,
  Me,
  NamedPerson,
  NewPassword,
  OwnLanguage,
  Redeemed,
  RedeemLink,
  Session,
  SignIn,
  SignUp,
} from '../people';
import type { RouteGroup } from './route';

export const people = {
  'GET /me/data': {
    access: 'person',
    summary: 'Download all that is stored about you',
    answer: PersonalData,
    file: ['application/json'],
  },
  'DELETE /me': {
    access: 'person',
    summary: 'Erase your name, account and words for good. Your games stay, under a stand-in name',
  },
  'DELETE /people/:id': {
    access: 'admin',
    summary: "Erase a person's name, account and words for good",
  },
  'POST /me/device-links': {
    access: 'person',
    summary: 'Make a single-use link to continue on another device',
    query: DeviceLinkQuery,
    answer: Link,
  },
  'POST /links/preview': {
    access: 'anyone',
    summary: 'See what a link is for, without using it',
    description: "A link's page is /enter#TOKEN.",
    body: LinkToken,
    answer: LinkPreview,
  },
  'POST /links/redeem': {
    access: 'anyone',
    summary: 'Use a link, and be signed in',
    description:
      'It also sets the session cookie. A merger that is refused as `cannot-merge` leaves the link unused.',
    body: RedeemLink,
    answer: Redeemed,
  },
  'POST /guests': {
    access: 'anyone',
    summary: 'Become a guest by giving a name',
    description: 'It also sets the session cookie.',
    body: NamedPerson,
    answer: Session,
  },
  'POST /accounts': {
    access: 'anyone',
    summary: 'Sign up. A guest who does so keeps their games',
    description: 'It also sets the session cookie.',
    body: SignUp,
    answer: Session,
  },
  'POST /sessions': {
    access: 'anyone',
    summary: 'Sign in',
    description: 'It also sets the session cookie.',
    body: SignIn,
    answer: Session,
  },
  'DELETE /sessions/current': {
    access: 'person',
    summary: 'Sign out, which ends this token and closes its sockets',
  },
  'GET /me': {
    access: 'anyone',
    summary: 'Who the caller is',
    answer: Me,
  },
  'PATCH /me': {
    access: 'person',
    summary: 'Change your name',
    body: NamedPerson,
    answer: Me,
  },
  'PUT /me/language': {
    access: 'person',
    summary: 'Choose the language of your pages, mail and pushes',
    description: "An answer's language is always that of its request.",
    body: OwnLanguage,
    answer: Me,
  },
  'PUT /me/password': {
    access: 'person',
    summary: 'Change your password, which ends every other session',
    description: 'It also sets the session cookie.',
    body: NewPassword,
    answer: Session,
  },
  'POST /me/tokens': {
    access: 'person',
    summary: 'Make a bearer token for a program',
    answer: Session,
  },
} as const satisfies RouteGroup;

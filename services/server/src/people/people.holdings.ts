import { sql } from 'kysely';
import { by, moves, type Holding } from '../platform/holdings';

export const peopleHoldings: Holding[] = [
  {
    table: 'people',
    where: (id) => sql`id = ${id} and present`,
    shown: [
      'profile',
      `id, name, nullif(email, id || '@guest.invalid') as email, "emailVerified" as "emailConfirmed", language, "createdAt" as joined`,
    ],
    erase: ({ standIn }) =>
      sql`name = ${standIn}, email = id || '@guest.invalid', "emailVerified" = false, "isAnonymous" = true, image = null, language = null, present = false`,
    merge: ({ from, into }) => [
      sql`update people set name = '', present = false, merged_into = ${into} where ${from} in (id, merged_into)`,
    ],
    afterChange: (id, _db, signals) => signals.send('person-changed', id),
  },
  // Whatever let someone in as a guest must not let them in as the person whom that guest joins.
  {
    table: 'accounts',
    where: by('userId'),
    shown: [
      'waysToSignIn',
      `replace("providerId", 'credential', 'password') as kind, "accountId" as id, handle, "createdAt" as since`,
    ],
    erase: 'delete',
    merge: 'delete',
  },
  {
    table: 'link_mail',
    where: by('person'),
    shown: ['mailedLinks', 'purpose, email, state, at'],
    erase: 'delete',
    merge: ({ from, into }) => [
      sql`delete from link_mail where person = ${from} or (person = ${into} and purpose = 'claim')`,
    ],
  },
  {
    table: 'sessions',
    where: by('userId'),
    shown: ['devices', '"userAgent" as device, "createdAt" as since'],
    erase: 'delete',
    merge: 'delete',
  },
  {
    table: 'links',
    where: by('person'),
    erase: 'delete',
    // A league made its claim link for someone who was no more than a place in it.
    merge: ({ from, into }) => [
      sql`delete from links where person = ${from} or (person = ${into} and purpose = 'claim')`,
    ],
  },
  {
    table: 'sign_ins',
    where: by('person'),
    shown: ['signIns', 'at'],
    erase: 'delete',
    merge: moves('person'),
  },
];

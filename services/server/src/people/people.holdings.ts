import { sql } from 'kysely';
import { by, type Holding } from '../platform/holdings';

export const peopleHoldings: Holding[] = [
  {
    table: 'people',
    where: by('id'),
    shown: [
      'profile',
      `id, name, case when not "isAnonymous" then email end as email, "createdAt" as joined`,
    ],
    erase: ({ standIn }) =>
      sql`name = ${standIn}, email = id || '@guest.invalid', "isAnonymous" = true, image = null`,
    afterErasure: (id, _db, signals) => signals.send('person-changed', id),
  },
  { table: 'accounts', where: by('userId'), erase: 'delete' },
  { table: 'links', where: by('person'), erase: 'delete' },
  {
    table: 'sessions',
    where: by('userId'),
    shown: ['devices', '"userAgent" as device, "createdAt" as since'],
    erase: 'delete',
  },
  { table: 'sign_ins', where: by('person'), shown: ['signIns', 'at'], erase: 'delete' },
];

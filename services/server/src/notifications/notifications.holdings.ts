import type { Message } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { by, moves, type Holding } from '../platform/holdings';
import { withoutOthers } from './wording';

export const notificationsHoldings: Holding[] = [
  {
    table: 'notifications',
    where: by('person'),
    shown: ['notifications', 'type, text, path, at, read'],
    present: (row) => ({ ...row, text: withoutOthers(row.text as Message) }),
    erase: 'delete',
    merge: moves('person', { unless: ['key'] }),
  },
  {
    table: 'notification_settings',
    where: by('person'),
    shown: ['notificationSettings', 'kinds, mail, quiet_hours as "quietHours", time_zone as "timeZone"'],
    erase: 'delete',
    merge: ({ from, into }) => [
      sql`delete from notification_settings
        where person = ${from} and exists (select from notification_settings where person = ${into})`,
      sql`update notification_settings set person = ${into} where person = ${from}`,
    ],
  },
  {
    table: 'push_devices',
    where: by('person'),
    shown: ['pushDevices', `split_part(endpoint, '/', 3) as service, added_at as at`],
    erase: 'delete',
    // They end with the guest's sessions, and the browser adds itself again.
    merge: 'delete',
  },
];

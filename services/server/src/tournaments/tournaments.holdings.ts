import { sql } from 'kysely';
import { blankText, by, moves, type Holding } from '../platform/holdings';

export const tournamentsHoldings: Holding[] = [
  {
    table: 'correction_notes',
    where: by('author'),
    merge: moves('author'),
    shown: ['corrections', 'tournament, text'],
    erase: blankText,
  },
  {
    table: 'availability',
    where: by('person'),
    merge: ({ from, into }) => [
      sql`delete from availability where person = ${from} and exists (select from availability where person = ${into})`,
      ...moves('person')({ from, into }, 'availability'),
    ],
    shown: ['availability', 'time_zone, weekly, away'],
    erase: 'delete',
  },
  {
    table: 'thread_messages',
    where: by('author'),
    merge: moves('author'),
    shown: ['matchMessages', 'tournament, match, at, text'],
    erase: 'delete',
  },
  {
    table: 'attendance',
    where: by('person'),
    merge: moves('person', { unless: ['tournament', 'match', 'starts_at'] }),
    shown: ['attendance', 'tournament, match, starts_at, can'],
    erase: 'delete',
  },
];

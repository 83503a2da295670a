import { sql } from 'kysely';
import { by, moves, noNote, type Holding } from '../platform/holdings';
import { keepAnAdmin } from './grants';

export const accessHoldings: Holding[] = [
  {
    table: 'grants',
    where: by('person'),
    shown: ['roles', 'role, league'],
    beforeErasure: keepAnAdmin,
    erase: 'delete',
    merge: moves('person', { unless: ['role', 'league'] }),
  },
  {
    table: 'suspensions',
    where: by('person'),
    shown: ['suspensions', 'reason, until'],
    erase: 'delete',
    // The one that ends later stands.
    merge: ({ from, into }) => [
      sql`delete from suspensions where person = (
        select person from suspensions where person in (${from}, ${into}) order by until desc nulls first offset 1)`,
      sql`update suspensions set person = ${into} where person = ${from}`,
    ],
  },
  {
    table: 'sanctions',
    where: by('person'),
    shown: ['warningsAndBans', 'at, scope as league, note as reason, until, lifted_at as "liftedAt"'],
    erase: 'delete',
    merge: moves('person'),
  },
  { table: 'sanctions', where: by('author'), erase: noNote, merge: moves('author') },
  {
    table: 'hidden_names',
    where: by('person'),
    shown: ['hiddenNames', 'at, name'],
    erase: 'delete',
    merge: moves('person', { unless: ['name'] }),
  },
];

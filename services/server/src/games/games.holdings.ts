import { sql } from 'kysely';
import { blankText, by, moves, type Holding } from '../platform/holdings';

export const gamesHoldings: Holding[] = [
  { table: 'board_people', where: by('person'), merge: 'stay', shown: ['games', 'game, created_at as at'] },
  {
    table: 'notes',
    where: by('author'),
    merge: moves('author'),
    shown: ['notes', 'game, text'],
    erase: blankText,
  },
  {
    table: 'notes',
    where: (id) => sql`id in (select note_id from audit_entries where person = ${id})`,
    merge: 'stay',
    erase: blankText,
  },
];

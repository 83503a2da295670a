import { sql } from 'kysely';
import { blankText, by, type Holding } from '../platform/holdings';

export const gamesHoldings: Holding[] = [
  { table: 'board_people', where: by('person'), shown: ['games', 'game, created_at as at'] },
  { table: 'notes', where: by('author'), shown: ['notes', 'game, text'], erase: blankText },
  {
    table: 'notes',
    where: (id) => sql`id in (select note_id from audit_entries where person = ${id})`,
    erase: blankText,
  },
];

import { sql } from 'kysely';
import { blankText, by, moves, noNote, type Holding } from '../platform/holdings';

export const moderationHoldings: Holding[] = [
  {
    table: 'clue_pairs',
    where: by('author'),
    merge: moves('author'),
    shown: ['precedents', 'at, clue, word, verdict, note'],
    erase: noNote,
  },
  { table: 'adopted_rulings', where: by('author'), merge: moves('author'), erase: noNote },
  {
    table: 'precedent_remarks',
    where: by('author'),
    merge: moves('author'),
    shown: ['remarksOnPrecedents', 'at, overrules, note'],
    erase: noNote,
  },
  {
    table: 'duties',
    where: by('person'),
    merge: moves('person', { unless: ['league'] }),
    shown: ['duties', 'league, until'],
    erase: 'delete',
  },
  {
    table: 'match_duties',
    where: by('person'),
    merge: moves('person', { unless: ['tournament', 'match'] }),
    shown: ['matchDuties', 'tournament, match'],
    erase: 'delete',
  },
  {
    table: 'reports',
    where: by('reporter'),
    merge: moves('reporter'),
    shown: ['reports', 'at, game, text, outcome'],
    erase: blankText,
  },
  // A report is another person's words, so one about them is erased with them but is not in their download.
  { table: 'reports', where: by('person'), merge: moves('person'), erase: 'delete' },
  { table: 'reports', where: by('closed_by'), merge: moves('closed_by'), erase: noNote },
  {
    table: 'reports',
    where: (id) => sql`${id} = any(parties)`,
    merge: ({ from, into }) => [
      sql`update reports set parties = array_replace(parties, ${from}::uuid, ${into}::uuid) where ${from} = any(parties)`,
    ],
  },
];

import { sql } from 'kysely';
import { by, moves, type Holding } from '../../platform/holdings';

export const substitutesHoldings: Holding[] = [
  {
    table: 'substitutes',
    where: by('asked_by'),
    shown: ['substituteRequests', 'tournament, match, note, created_at as at'],
    erase: () => sql`note = ''`,
    merge: moves('asked_by'),
  },
  {
    table: 'substitutes',
    where: by('person'),
    shown: ['substitutions', 'tournament, match, (select name from teams where id = team) as team'],
    // If the match is still to be played, the pool is asked again.
    erase: () => sql`person = null`,
    merge: moves('person', { unless: ['tournament', 'match'] }),
  },
];

import { sql } from 'kysely';
import { by, type Holding } from '../platform/holdings';

export const leaderboardsHoldings: Holding[] = [
  {
    table: 'ratings',
    where: by('id'),
    merge: 'stay',
    shown: ['ratings', 'scope as league, role, rating, tally'],
  },
  {
    table: 'rating_history',
    where: by('id'),
    merge: 'stay',
    shown: ['ratedGames', 'game, scope as league, role, rating, change'],
  },
  {
    table: 'scores',
    where: (id) => sql`${id} = any(players) and due_at is null`,
    merge: 'stay',
    shown: ['scores', 'game, board, score, ended_at as at'],
  },
];

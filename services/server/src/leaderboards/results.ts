import type { Fixture } from '@tradecraft/rules';
import { sql } from 'kysely';
import type { Trx } from '../platform/database';
import { OVERALL } from './leaderboards.tables';
import type { Side } from './sides';

export interface EndedGame {
  game: string;
  fixture: Pick<Fixture, 'league' | 'tournament' | 'match' | 'title'>;
  endedAt: number;
  delay: number;
  sides: [Side, Side];
}

/** A game that is known already keeps its place in the finishing order, however it is corrected. */
export async function noteGame(trx: Trx, { game, fixture, endedAt, delay, sides }: EndedGame): Promise<void> {
  const { league, tournament, match, title } = fixture;
  const place = { league, tournament, match: Number(match), ended_at: endedAt };
  await trx
    .insertInto('rated_games')
    .values({ game, ...place, title: JSON.stringify(title), delay, sides: JSON.stringify(sides) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await trx
    .insertInto('rating_scopes')
    .values([OVERALL, league].map((scope) => ({ scope, in_overall: false, behind: false })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** An update, for the caller to narrow to some games. A null winner takes them out of the ratings. */
export const settingWinner = (trx: Trx, winner: string | null, at: number) =>
  trx.updateTable('rated_games').set({ due_winner: winner, due_at: sql`${at}::bigint + delay` });

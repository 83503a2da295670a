import type { Fixture } from '@tradecraft/rules';
import { sql } from 'kysely';
import type { Trx } from '../platform/database';
import { rewind } from './fold';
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

/** Replaces a game's line-ups and figures, and has the ratings worked out again from that game on. */
export async function changeSides(trx: Trx, game: string, sides: [Side, Side]): Promise<void> {
  const written = JSON.stringify(sides);
  await trx.updateTable('rated_games').set({ sides: written }).where('game', '=', game).execute();
  const counted = await trx
    .selectFrom('rated_games')
    .innerJoin('rating_scopes', 'scope', 'league')
    .select(['league', 'in_overall', 'ended_at'])
    .where('game', '=', game)
    .where('winner', 'is not', null)
    .executeTakeFirst();
  if (!counted) return;

  const scopes = counted.in_overall ? [counted.league, OVERALL] : [counted.league];
  for (const scope of scopes) await rewind(trx, scope, { ended_at: counted.ended_at, game });
  await trx.updateTable('rating_scopes').set({ behind: true }).where('scope', 'in', scopes).execute();
}

/** An update, for the caller to narrow to some games. A null winner takes them out of the ratings. */
export const settingWinner = (trx: Trx, winner: string | null, at: number) =>
  trx.updateTable('rated_games').set({ due_winner: winner, due_at: sql`${at}::bigint + delay` });

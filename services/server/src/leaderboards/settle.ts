import { sql, type Kysely } from 'kysely';
import type { Tables, Trx } from '../platform/database';
import { advance, rewind, type Place } from './fold';
import { OVERALL } from './leaderboards.tables';

/** A long refold goes in steps of this many games, so that it never holds the database for long. */
const GAMES_A_STEP = 250;

const VISIBILITY_CHANGED = sql`leagues.id = scope and in_overall <> (visibility = 'public')`;

interface Change extends Place {
  scope: string;
}

/** Counts the results whose spectator delay has passed. Gives the first game that changed in each scope. */
async function releaseResults(trx: Trx, now: number): Promise<Change[]> {
  const { rows } = await sql<Change>`
    with due as (select game, winner as counted from rated_games where due_at <= ${now}),
    released as (
      update rated_games set winner = due_winner, due_at = null from due where due.game = rated_games.game
      returning league, ended_at, due.game, counted is distinct from winner as changed)
    select distinct on (target) target as scope, ended_at, game
    from released join rating_scopes on scope = league,
      unnest(array[league, case when in_overall then ${OVERALL}::uuid end]) as target
    where changed and target is not null
    order by target, ended_at, game`.execute(trx);
  return rows;
}

/** A league that turns private leaves the overall ratings from its first game on, and joins them in the same way. */
async function followVisibility(trx: Trx): Promise<Change[]> {
  const { rows } = await sql<Change>`
    with turned as (
      update rating_scopes set in_overall = not in_overall from leagues where ${VISIBILITY_CHANGED} returning scope)
    select ${OVERALL} as scope, earliest.* from turned, lateral (
      select ended_at, game from rated_games where league = turned.scope and winner is not null
      order by ended_at, game limit 1) as earliest`.execute(trx);
  return rows;
}

/** Takes the ratings a step towards the results that are due. Gives the scopes that it worked on. */
export async function settleRatings(trx: Trx, now: number, gamesAStep = GAMES_A_STEP): Promise<string[]> {
  const changes = [...(await followVisibility(trx)), ...(await releaseResults(trx, now))];
  for (const { scope, ...place } of changes) await rewind(trx, scope, place);

  const behind = await trx.selectFrom('rating_scopes').select('scope').where('behind', '=', true).execute();
  const scopes = [...new Set([...changes, ...behind].map(({ scope }) => scope))];
  for (const scope of scopes) {
    const hasMore = (await advance(trx, scope, gamesAStep)) === gamesAStep;
    await trx.updateTable('rating_scopes').set({ behind: hasMore }).where('scope', '=', scope).execute();
  }
  return scopes;
}

export async function areRatingsUnsettled(db: Kysely<Tables>, now: number): Promise<boolean> {
  const { rows } = await sql`
    select 1 where exists (select from rated_games where due_at <= ${now})
      or exists (select from rating_scopes where behind)
      or exists (select from rating_scopes, leagues where ${VISIBILITY_CHANGED})`.execute(db);
  return rows.length > 0;
}

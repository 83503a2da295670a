import { foldRatings, ratingKey, ratingPoints } from '@tradecraft/competition';
import { sql, type Selectable } from 'kysely';
import type { Tables, Trx } from '../platform/database';
import { OVERALL } from './leaderboards.tables';
import { NO_GAMES, withGame, type Side } from './sides';

type Standing = Selectable<Tables['ratings']>;
type Rated = Pick<Standing, 'role' | 'id'>;

/** A place in the finishing order. */
export type Place = Pick<Standing, 'ended_at' | 'game'>;

const placeIs = (order: '>' | '>=', { ended_at, game }: Place) =>
  sql<boolean>`(ended_at, game) ${sql.raw(order)} (${ended_at}, ${game})`;

const rowsOf = (rows: readonly object[]) =>
  sql`json_populate_recordset(null::ratings, ${JSON.stringify(rows)})`;

const peopleIn = ({ lineUp }: Side) => (lineUp ? [lineUp.spymaster, ...lineUp.operatives] : []);

/** Sets these ratings to the latest that their history holds, if any. */
async function refresh(trx: Trx, scope: string, rated: readonly Rated[]): Promise<void> {
  if (rated.length === 0) return;
  const keys = new Map(rated.map(({ role, id }) => [ratingKey(role, id), { scope, role, id }]));
  const wanted = rowsOf([...keys.values()]);
  await sql`delete from ratings where (id, role, scope) in (select id, role, scope from ${wanted})`.execute(
    trx,
  );
  await sql`
    insert into ratings select latest.* from ${wanted} as wanted, lateral (
      select * from rating_history where (id, role, scope) = (wanted.id, wanted.role, wanted.scope)
      order by ended_at desc, game desc limit 1) as latest`.execute(trx);
}

/** Takes a scope's ratings back to just before that place. */
export async function rewind(trx: Trx, scope: string, to: Place): Promise<void> {
  const { rows } = await sql<Rated>`
    with undone as (delete from rating_history where scope = ${scope} and ${placeIs('>=', to)} returning role, id)
    select distinct role, id from undone`.execute(trx);
  await refresh(trx, scope, rows);
}

async function nextGames(trx: Trx, scope: string, limit: number) {
  const reached = await trx
    .selectFrom('rating_history')
    .select(['ended_at', 'game'])
    .where('scope', '=', scope)
    .orderBy('ended_at', 'desc')
    .orderBy('game', 'desc')
    .limit(1)
    .executeTakeFirst();
  const publicLeagues = trx.selectFrom('rating_scopes').select('scope').where('in_overall', '=', true);
  return trx
    .selectFrom('rated_games')
    .select(['ended_at', 'game', 'sides', 'winner'])
    .where('winner', 'is not', null)
    .where((where) =>
      scope === OVERALL ? where('league', 'in', publicLeagues) : where('league', '=', scope),
    )
    .where(reached ? placeIs('>', reached) : sql<boolean>`true`)
    .orderBy('ended_at')
    .orderBy('game')
    .limit(limit)
    .execute();
}

/** Rates up to `limit` games that a scope has not yet reached, in finishing order. Gives how many there were. */
export async function advance(trx: Trx, scope: string, limit: number): Promise<number> {
  const games = await nextGames(trx, scope, limit);
  if (games.length === 0) return 0;

  const ids = games.flatMap(({ sides }) => sides.flatMap((side) => [side.team, ...peopleIn(side)]));
  const stored = await trx
    .selectFrom('ratings')
    .selectAll()
    .where('scope', '=', scope)
    .where(sql<boolean>`id = any(${[...new Set(ids)]}::uuid[])`)
    .execute();
  const standings = new Map(stored.map((row) => [ratingKey(row.role, row.id), row]));
  const history: Standing[] = [];

  const results = games.map(({ sides, winner: winningTeam, ...place }) => {
    const [winner, loser] = sides[0].team === winningTeam ? sides : [sides[1], sides[0]];
    return { place, winner, loser };
  });
  foldRatings(results, standings, ({ as: role, id, won, before, after }, { place, winner, loser }) => {
    const { team, play } = won ? winner : loser;
    const { rating } = ratingPoints(after);
    const change = rating - ratingPoints(before).rating;
    const tally = withGame(standings.get(ratingKey(role, id))?.tally ?? NO_GAMES, play, won);
    const standing = { scope, role, id, ...place, team, ...after, rating, change, tally };
    standings.set(ratingKey(role, id), standing);
    history.push(standing);
  });

  await sql`insert into rating_history select * from ${rowsOf(history)}`.execute(trx);
  await refresh(trx, scope, history);
  return games.length;
}

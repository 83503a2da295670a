import { sql } from 'kysely';
import type { Database, Trx } from '../../platform/database';
import type { Sheet } from './sheet';

/** Its sheet, if the workers have got as far as that version. One statement, so that the parts agree. */
export async function readSheet(db: Database, id: string, version: number): Promise<Sheet | undefined> {
  const { rows } = await sql<Sheet>`
    select outline,
      (select coalesce(json_agg(body order by number), '[]') from fixtures where tournament = ${id}) as matches,
      (select coalesce(json_agg(body order by number), '[]') from standings where tournament = ${id}) as standings
    from tournament_outlines where tournament = ${id} and version = ${version} and not in_play`.execute(db);
  return rows[0];
}

export async function storedVersion(trx: Trx, id: string): Promise<number | undefined> {
  const row = await trx
    .selectFrom('tournament_outlines')
    .select('version')
    .where('tournament', '=', id)
    .executeTakeFirst();
  return row?.version;
}

async function storeParts(
  trx: Trx,
  table: 'fixtures' | 'standings',
  tournament: string,
  parts: readonly object[],
  stored?: readonly object[],
): Promise<void> {
  const changed = parts.flatMap((body, index) =>
    body === stored?.[index] ? [] : [{ tournament, number: index + 1, body }],
  );
  if (changed.length > 0) {
    await sql`
      insert into ${sql.id(table)}
      select * from json_to_recordset(${JSON.stringify(changed)}) as part (tournament uuid, number integer, body json)
      on conflict (tournament, number) do update set body = excluded.body`.execute(trx);
  }
  if (!stored || stored.length > parts.length)
    await trx
      .deleteFrom(table)
      .where('tournament', '=', tournament)
      .where('number', '>', parts.length)
      .execute();
}

/** Given the sheet that the rows hold, it writes only the parts that differ. */
export async function storeSheet(
  trx: Trx,
  id: string,
  version: number,
  sheet: Sheet,
  stored?: Sheet,
): Promise<void> {
  await storeParts(trx, 'fixtures', id, sheet.matches, stored?.matches);
  await storeParts(trx, 'standings', id, sheet.standings, stored?.standings);
  const state = { version, in_play: sheet.matches.some(({ facts }) => facts.currentGame) };
  if (sheet.outline === stored?.outline)
    return void (await trx
      .updateTable('tournament_outlines')
      .set(state)
      .where('tournament', '=', id)
      .execute());
  const row = { ...state, outline: JSON.stringify(sheet.outline) };
  await trx
    .insertInto('tournament_outlines')
    .values({ tournament: id, ...row })
    .onConflict((conflict) => conflict.column('tournament').doUpdateSet(row))
    .execute();
}

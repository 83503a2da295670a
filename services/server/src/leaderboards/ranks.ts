import { sql, type RawBuilder } from 'kysely';
import type { Database } from '../platform/database';

/**
 * Ranks some figures among all that `field` selects as `figure`. Equal figures share a rank. Only the rows above
 * the lowest one are counted, so the top of a board costs the same however long it is.
 */
export async function ranker(db: Database, field: RawBuilder<unknown>, figures: number[]) {
  const lowest = figures.reduce((one, other) => Math.min(one, other), figures[0] ?? 2 ** 31 - 1);
  const { rows } = await sql<{ figure: number; count: number }>`
    select figure, count(*) from (${field}) as field where figure > ${lowest} group by figure`.execute(db);
  return (own: number): number =>
    rows.reduce((rank, { figure, count }) => rank + (figure > own ? count : 0), 1);
}

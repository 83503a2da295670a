import { isSide, type Seat } from '@tradecraft/competition';
import { type Message, message } from '@tradecraft/contracts';

interface Table {
  round: number;
  home: Seat;
  away: Seat;
}

/** A mixer's sides are no teams, and are called by their table and colour. */
export function namesOfSides(tables: readonly Table[]): Map<string, Message> {
  const names = new Map<string, Message>();
  const counts = new Map<number, number>();
  for (const { round, home, away } of tables) {
    const table = (counts.get(round) ?? 0) + 1;
    counts.set(round, table);
    if (isSide(home)) names.set(home, message('night.side.red', { table }));
    if (isSide(away)) names.set(away, message('night.side.blue', { table }));
  }
  return names;
}

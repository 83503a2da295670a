import type { EventLog, Recorded } from '@tradecraft/event-store';
import type { GameEvent } from '@tradecraft/rules';
import type { Tables, Trx } from '../platform/database';

/** The whole of each game that these events belong to, as far as their batch reaches. */
export async function historiesOf(
  trx: Trx,
  log: EventLog,
  events: readonly Recorded<unknown>[],
  through: number,
): Promise<Recorded<GameEvent>[][]> {
  const streams = new Map(events.map(({ stream }): [string, Recorded<GameEvent>[]] => [stream, []]));
  if (streams.size === 0) return [];
  for (const recorded of await log.readStreams<Tables, GameEvent>(trx, [...streams.keys()], through)) {
    streams.get(recorded.stream)?.push(recorded);
  }
  return [...streams.values()];
}

/** Few enough rows for one statement, which takes at most 65,535 values. */
export function* inChunks<Row>(rows: readonly Row[], size = 1000): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}

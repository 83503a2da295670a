import { Id } from '@tradecraft/contracts';
import { sql, type RawBuilder } from 'kysely';
import { z } from 'zod';
import { readCursor } from '../platform/paging';

const Position = z.tuple([z.number().int(), Id]);

/** For a list that runs newest first: the rows after its cursor. */
export function after(cursor: string | undefined, time: string, id = 'id'): RawBuilder<boolean> {
  const position = readCursor(cursor, Position);
  return position ? sql`(${sql.ref(time)}, ${sql.ref(id)}) < (${position[0]}, ${position[1]})` : sql`true`;
}

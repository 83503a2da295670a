import { message, type Page } from '@tradecraft/contracts';
import type { z } from 'zod';
import { checkInput } from './check-input';
import { badRequest } from './refusal';

/** Where the page before stopped, checked against the shape that its list uses. */
export function readCursor<Position>(
  cursor: string | undefined,
  shape: z.ZodType<Position>,
): Position | undefined {
  if (cursor === undefined) return undefined;
  try {
    const position: unknown = JSON.parse(Buffer.from(cursor, 'base64url').toString());
    checkInput(position);
    return shape.parse(position);
  } catch {
    throw badRequest(message('refusal.request.cursor'));
  }
}

/** Takes rows that were fetched with a limit of one more than the page holds. */
export function toPage<Row>(rows: Row[], limit: number, positionOf: (row: Row) => unknown): Page<Row> {
  const items = rows.slice(0, limit);
  const last = rows.length > limit ? items.at(-1) : undefined;
  return { items, next: last ? Buffer.from(JSON.stringify(positionOf(last))).toString('base64url') : null };
}

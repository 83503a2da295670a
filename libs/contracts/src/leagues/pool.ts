import { z } from 'zod';
import { Instant, typedText } from '../common';
import { Person } from '../people';
import { CLUB_LIMITS, POOL_WISHES } from './club-limits';

export const PoolNote = typedText(CLUB_LIMITS.poolNoteLength);

export const PoolSignUp = z.strictObject({
  wish: z.enum(POOL_WISHES).default('either').describe('To join a team, to play single matches, or either.'),
  note: PoolNote.optional().describe('For captains and staff.'),
});
export type PoolSignUp = z.infer<typeof PoolSignUp>;

export const PoolMember = Person.extend({
  wish: z.enum(POOL_WISHES),
  note: z.string(),
  approved: z.boolean(),
  joinedAt: Instant,
}).meta({ id: 'PoolMember' });
export type PoolMember = z.infer<typeof PoolMember>;

export const PoolView = z.object({
  size: z.int(),
  yours: PoolMember.nullable(),
  members: z
    .array(PoolMember)
    .optional()
    .describe('For captains and staff. Only organisers get those who await approval.'),
});
export type PoolView = z.infer<typeof PoolView>;

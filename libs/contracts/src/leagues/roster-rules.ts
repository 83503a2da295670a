import { z } from 'zod';
import { Instant } from '../common';
import { CLUB_LIMITS } from './club-limits';
import { LEAGUE_LIMITS } from './constants';

const size = z.int().min(LEAGUE_LIMITS.smallestSquad).max(LEAGUE_LIMITS.squad);

/** They bind captains and players. An organiser edits any team at any time. */
export const RosterRules = z.strictObject({
  smallest: size,
  largest: size,
  locksAt: Instant.min(0)
    .max(Date.UTC(2200, 0))
    .nullable()
    .describe('From then on nobody joins or leaves a team.'),
  approval: z.boolean().describe('An organiser approves each change, and each newcomer to the pool.'),
  pool: z.boolean().describe('People may sign up alone.'),
  substitutes: z
    .int()
    .min(0)
    .max(CLUB_LIMITS.substitutes)
    .describe('How many a team may borrow from the pool for one match.'),
});
export type RosterRules = z.infer<typeof RosterRules>;

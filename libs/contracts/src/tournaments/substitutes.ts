import { z } from 'zod';
import { Id, Instant } from '../common';
import { LeagueRef, TeamRef } from '../leagues/league';
import { PoolNote } from '../leagues/pool';
import { Person } from '../people';

export const NewSubstituteRequest = z.strictObject({ note: PoolNote.optional().describe('For the pool.') });

export const SubstituteRequest = z
  .object({
    id: Id,
    league: LeagueRef,
    tournament: z.object({ id: Id, name: z.string() }),
    match: z.int(),
    team: TeamRef,
    opponent: TeamRef.nullable(),
    startsAt: Instant.nullable(),
    note: z.string().describe('For the team, the pool and staff.'),
    substitute: Person.nullable().describe('Null until someone accepts.'),
  })
  .meta({ id: 'SubstituteRequest' });
export type SubstituteRequest = z.infer<typeof SubstituteRequest>;

export const MatchSubstitutes = z.object({
  requests: z
    .array(SubstituteRequest)
    .describe('One that is still open is for its team, the pool and staff.'),
  mayAsk: z.boolean().describe('The caller is a captain in this match, and may ask for another.'),
  mayAccept: z.boolean().describe('The caller is in the pool, and on neither side of this match.'),
});
export type MatchSubstitutes = z.infer<typeof MatchSubstitutes>;

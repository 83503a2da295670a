import { z } from 'zod';
import { Id, Instant, Name } from '../common';
import { Person } from '../people';
import { LeagueRef, TeamRef } from './league';

export const NewRosterChange = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('add'), name: Name }).describe('A new player, who needs a claim link.'),
  z.strictObject({ kind: z.literal('recruit'), person: Id }).describe('An offer to someone in the pool.'),
  z.strictObject({ kind: z.literal('remove'), person: Id }).describe('A player may name themselves.'),
]);
export type NewRosterChange = z.infer<typeof NewRosterChange>;

export const RosterChangeView = z
  .object({
    id: Id,
    team: TeamRef,
    kind: z.enum(['add', 'join', 'recruit', 'remove']).describe('`join`: by the team’s invitation link.'),
    person: Id.nullable().describe('Null for a player who is yet to be added by name.'),
    name: z.string(),
    status: z
      .enum(['offered', 'pending', 'made', 'turned-down', 'declined', 'withdrawn'])
      .describe(
        '`offered` waits for the recruit, who may have it `turned-down`. `pending` waits for an organiser, who may have it `declined`.',
      ),
    createdAt: Instant,
  })
  .meta({ id: 'RosterChange' });
export type RosterChangeView = z.infer<typeof RosterChangeView>;

export const RosterChangeList = z.object({ items: z.array(RosterChangeView) });

export const TeamRoster = z.object({
  invitePath: z.string().nullable().describe('For its captains and the organisers.'),
  changes: z.array(RosterChangeView).describe('The latest first. At most 40.'),
});
export type TeamRoster = z.infer<typeof TeamRoster>;

export const TeamInvitation = z.object({
  league: LeagueRef,
  team: TeamRef,
  captains: z.array(Person),
  needsApproval: z.boolean(),
  yourTeam: TeamRef.nullable().describe('The team that the caller plays for in this league.'),
  yours: RosterChangeView.nullable().describe('The caller’s latest request to join.'),
  problem: z.string().optional().describe('Why nobody can join just now.'),
});
export type TeamInvitation = z.infer<typeof TeamInvitation>;

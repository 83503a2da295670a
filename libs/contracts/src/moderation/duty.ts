import { z } from 'zod';
import { Id, Instant } from '../common';
import { Person } from '../people';
import { MODERATION_LIMITS } from './constants';

export const OnDuty = Person.extend({
  until: Instant.nullable().describe('Null for someone who has signed up for this match.'),
});
export type OnDuty = z.infer<typeof OnDuty>;

export const DutyRoster = z.object({
  items: z.array(z.object({ league: z.object({ id: Id, name: z.string() }), onDuty: z.array(OnDuty) })),
});
export type DutyRoster = z.infer<typeof DutyRoster>;

export const NewDuty = z.strictObject({
  league: Id,
  hours: z.number().min(0.25).max(MODERATION_LIMITS.dutyHours).default(3),
});

export const TableDuty = z.object({
  onDuty: z.array(OnDuty).describe('Without anyone of either team.'),
  called: z
    .enum(['duty', 'moderators', 'organisers', 'nobody'])
    .optional()
    .describe('The last to have been called to the open challenge. `nobody`: no neutral staff exist.'),
});
export type TableDuty = z.infer<typeof TableDuty>;

export const MatchDuty = z.object({
  onDuty: z.array(OnDuty),
  maySignUp: z.boolean().describe('The caller is on the staff, and in neither team.'),
});
export type MatchDuty = z.infer<typeof MatchDuty>;

import { z } from 'zod';
import { Id, Instant } from '../common';

export const Invitation = z.string().min(1).max(64);

export const Door = z.object({
  listed: z.boolean().describe('Whether it is among the live games, for anyone to watch.'),
  byInvitation: z.boolean().describe('Whether a newcomer needs the invitation to take a seat.'),
  renewals: z.number().int().describe('How often the host has replaced the invitation.'),
});
export type Door = z.infer<typeof Door>;

export const TableView = z.object({
  invitation: Invitation.nullable().describe('For `take-seat`. Null if the game has none.'),
  gone: z.array(Id).describe('Those who have long been absent, or can never sign in again.'),
});
export type TableView = z.infer<typeof TableView>;

export const Attendance = z.object({
  connected: z.array(Id),
  spectators: z.number().int(),
  now: Instant,
});
export type Attendance = z.infer<typeof Attendance>;

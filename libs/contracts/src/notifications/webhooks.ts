import { z } from 'zod';
import { Id, Instant, pageOf } from '../common';
import { POST_TYPES, type PostType, WEBHOOK_AUDIENCES, WEBHOOK_KINDS } from './constants';
import { WebAddress } from './settings';

const TYPES = Object.keys(POST_TYPES) as PostType[];
const muted = z.array(z.enum(TYPES)).max(TYPES.length).describe('The types that it does not get.');

export const NewWebhook = z.strictObject({
  kind: z.enum(WEBHOOK_KINDS),
  url: WebAddress,
  audience: z
    .enum(WEBHOOK_AUDIENCES)
    .default('public')
    .describe('`public` gets what spectators may know, when they may. `staff` gets what waits for staff.'),
  muted: muted.default([]),
});
export type NewWebhook = z.infer<typeof NewWebhook>;

export const WebhookChanges = z.strictObject({ muted });

export const WebhookMade = z.object({
  id: Id,
  secret: z.string().optional().describe('Signs a `standard` webhook. It is shown only this once.'),
});
export type WebhookMade = z.infer<typeof WebhookMade>;

export const WebhookView = z.object({
  id: Id,
  kind: z.enum(WEBHOOK_KINDS),
  audience: z.enum(WEBHOOK_AUDIENCES),
  host: z.string().describe('The rest of its URL is a secret.'),
  muted,
  createdAt: Instant,
  stopped: z.string().optional().describe('Why it is no longer called.'),
  failing: z.boolean().describe('Its latest try failed.'),
});
export type WebhookView = z.infer<typeof WebhookView>;

export const WebhookList = z.object({ items: z.array(WebhookView) });

export const WebhookDelivery = z.object({
  id: Id.describe('Also the `webhook-id` header.'),
  type: z.enum([...TYPES, 'test']),
  text: z.string(),
  at: Instant,
  status: z.enum(['pending', 'delivered', 'failed', 'dropped']).describe('`dropped`: it went stale unsent.'),
  attempts: z.int(),
  problem: z.string().optional(),
  nextAt: Instant.optional(),
});
export type WebhookDelivery = z.infer<typeof WebhookDelivery>;

export const WebhookLog = pageOf(WebhookDelivery);

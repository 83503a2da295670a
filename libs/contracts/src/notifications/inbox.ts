import { z } from 'zod';
import { Id, Instant, pageOf, PageQuery } from '../common';
import { LIMITS } from '../limits';
import { NOTIFICATION_TYPES, type NotificationType } from './constants';

export const NotificationAction = z.object({
  label: z.string(),
  route: z.string().describe('Such as `POST /tournaments/:id/commands`.'),
  params: z.record(z.string(), z.union([z.string(), z.number()])),
  body: z.record(z.string(), z.unknown()).optional().describe('A command still needs its `commandId`.'),
});
export type NotificationAction = z.infer<typeof NotificationAction>;

export const InboxItem = z
  .object({
    id: Id,
    type: z.enum(Object.keys(NOTIFICATION_TYPES) as NotificationType[]).describe('More will be added.'),
    text: z.string(),
    path: z.string().describe('The page where you act on it.'),
    at: Instant,
    read: z.boolean().describe('Also once it has been dealt with, or its time has passed.'),
    league: z.string().optional().describe("The league's name."),
    actions: z.array(NotificationAction).describe('Requests that answer it, while it can be answered.'),
  })
  .meta({ id: 'InboxItem' });
export type InboxItem = z.infer<typeof InboxItem>;

export const Inbox = pageOf(InboxItem);

export const InboxQuery = PageQuery.extend({
  timeZone: z
    .string()
    .max(100)
    .optional()
    .describe("For times in `text`. Left out or unknown, it is your saved zone, or else the league's."),
});
export type InboxQuery = z.infer<typeof InboxQuery>;

export const UnreadCount = z.object({ unread: z.int() });

export const MarkRead = z.strictObject({
  ids: z.array(Id).max(LIMITS.pageSize).optional().describe('Left out, it marks them all.'),
});

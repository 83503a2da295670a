import { z } from 'zod';
import { Id } from '../common';
import { fault } from '../input-faults';
import { NOTIFICATION_KINDS, type NotificationKind } from './constants';

export const WebAddress = z.url({ protocol: /^https?$/, error: fault('webAddress') }).max(2000);

const Kind = z.enum(Object.keys(NOTIFICATION_KINDS) as NotificationKind[]);
const Channels = z.strictObject({ push: z.boolean(), mail: z.boolean() });
const TimeOfDay = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/);

export const QuietHours = z
  .strictObject({ from: TimeOfDay, to: TimeOfDay })
  .describe('Such as 22:00 to 08:00, in your `timeZone`. Push and mail wait until they end.');
export type QuietHours = z.infer<typeof QuietHours>;

export const NotificationSettings = z.object({
  kinds: z.record(Kind, Channels),
  mail: z.boolean().describe('False stops the mail of every kind.'),
  quietHours: QuietHours.nullable(),
  timeZone: z.string().nullable(),
  mailState: z
    .enum(['ready', 'unconfirmed', 'no-address', 'not-set-up'])
    .describe('Mail goes only to a confirmed address, from a server that has been set up for it.'),
  devices: z.array(z.object({ id: Id })).describe('The browsers that get your pushes.'),
});
export type NotificationSettings = z.infer<typeof NotificationSettings>;

export const NotificationChanges = z
  .strictObject({
    kinds: z.partialRecord(Kind, Channels.partial()),
    mail: z.boolean(),
    quietHours: QuietHours.nullable(),
    timeZone: z.string().max(100),
  })
  .partial();
export type NotificationChanges = z.infer<typeof NotificationChanges>;

export const PushKey = z.object({ publicKey: z.string().describe('The `applicationServerKey`.') });

const key = z
  .string()
  .max(200)
  .regex(/^[\w-]+=*$/);

export const NewPushDevice = z
  .object({ endpoint: WebAddress, keys: z.object({ p256dh: key, auth: key }) })
  .describe("A browser's `PushSubscription`, as JSON.");
export type NewPushDevice = z.infer<typeof NewPushDevice>;

export const PushDevice = z.object({ id: Id });

export const PushTest = z.object({ delivered: z.boolean(), problem: z.string().optional() });

export const UnsubscribeToken = z.string().regex(/^[\w-]{16,64}$/);

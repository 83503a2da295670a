import { z } from 'zod';
import { Id, Instant, typedText } from '../common';
import { fault } from '../input-faults';
import { Person } from '../people';
import { CLUB_LIMITS } from './club-limits';

const markdown = (most: number) =>
  z
    .string()
    .trim()
    .max(most)
    .refine((text) => !text.includes('\0') && !/\p{Cs}/u.test(text), fault('notText'))
    .describe('Markdown. HTML in it is shown as text.');

export const NewAnnouncement = z.strictObject({
  title: typedText(CLUB_LIMITS.announcementTitleLength),
  text: markdown(CLUB_LIMITS.announcementLength).default(''),
});
export type NewAnnouncement = z.infer<typeof NewAnnouncement>;

export const Announcement = z
  .object({ id: Id, title: z.string(), text: z.string(), author: Person, at: Instant })
  .meta({ id: 'Announcement' });
export type Announcement = z.infer<typeof Announcement>;

export const Rulebook = z.object({
  text: z.string(),
  revision: z.int().describe('0 until it is first written.'),
  changedAt: Instant.nullable(),
});
export type Rulebook = z.infer<typeof Rulebook>;

export const RulebookChange = z.strictObject({
  text: markdown(CLUB_LIMITS.rulebookLength),
  revision: z
    .int()
    .min(0)
    .max(1_000_000)
    .optional()
    .describe('The one that was edited. If there is a newer one, it is refused.'),
});
export type RulebookChange = z.infer<typeof RulebookChange>;

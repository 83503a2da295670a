import { characterCount, tidyText } from '@tradecraft/words';
import { z } from 'zod';
import type { Message } from './i18n';
import { LANGUAGES } from './i18n/languages';
import { fault } from './input-faults';
import { LIMITS } from './limits';

export const Id = z.guid(fault('id')).toLowerCase();

/** The number of a stage or a match, in a path. */
export const Ordinal = z.coerce.number().int().min(1);

/** Milliseconds since 1970, by the server's clock. */
export const Instant = z.number().int();

/** One line of what a person typed, tidied. The length is in characters, as a person counts them. */
export const typedText = (maxLength: number) =>
  z
    .string()
    .overwrite(tidyText)
    .refine((text) => text !== '', fault('empty'))
    .refine((text) => characterCount(text) <= maxLength, {
      error: fault('long'),
      params: { limit: maxLength },
    })
    .meta({ minLength: 1, maxLength });

export const Name = typedText(LIMITS.nameLength);
export const Note = typedText(LIMITS.noteLength);
export const NoteHidden = z.literal(true).optional().describe('A moderator has hidden the note.');

export const MessageData = z
  .object({ key: z.string(), params: z.record(z.string(), z.unknown()).optional() })
  .meta({
    id: 'Message',
    description: 'A sentence as a key of the catalogue, with its parameters.',
  }) as z.ZodType<Message>;

export const Problem = z
  .object({
    status: z.number().int(),
    title: z.string(),
    code: z.string().describe('Stable, for programs.'),
    detail: z.string().describe('What went wrong, for people.'),
  })
  .meta({ id: 'Problem' });
export type Problem = z.infer<typeof Problem>;

export const PageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(LIMITS.pageSize).default(20),
  cursor: z.string().max(200).optional().describe('The `next` of the page before.'),
});
export type PageQuery = z.infer<typeof PageQuery>;

export const pageOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), next: z.string().nullable() });
export interface Page<Item> {
  items: Item[];
  next: string | null;
}

export const Health = z.object({ status: z.literal('ok'), version: z.string() });
export type Health = z.infer<typeof Health>;

export const Language = z.enum(LANGUAGES);

import { z } from 'zod';
import { Id, Instant, typedText } from '../common';
import { LIMITS } from '../limits';
import { Person } from '../people';
import { TEAMS } from './modes';

export const ChatChannel = z.enum(['team', 'table']);
export type ChatChannel = z.infer<typeof ChatChannel>;

export const NewChatLine = z.strictObject({
  id: Id.describe('Made by the client. The same id again adds nothing.'),
  channel: ChatChannel,
  text: typedText(LIMITS.chatLineLength),
});
export type NewChatLine = z.infer<typeof NewChatLine>;

export const ChatLine = z.object({
  id: Id,
  at: Instant,
  author: Person,
  team: z.enum(TEAMS).nullable().describe("The author's, when they wrote it."),
  channel: ChatChannel,
  text: z.string().describe('Empty once a moderator has hidden it.'),
  hidden: z.literal(true).optional(),
});
export type ChatLine = z.infer<typeof ChatLine>;

export const Chat = z.object({
  lines: z.array(ChatLine).describe('The latest 200 that the caller may read, oldest first.'),
  channels: z.array(ChatChannel).describe('Where the caller may write now.'),
});
export type Chat = z.infer<typeof Chat>;

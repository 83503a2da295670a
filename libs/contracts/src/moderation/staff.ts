import { z } from 'zod';
import { Id, Instant, Note, NoteHidden, PageQuery } from '../common';
import { ChatLine } from '../games/chat';
import { Person } from '../people';
import { SearchText } from './precedents';

export const GameNote = z.object({
  id: Id,
  kind: z.enum(['challenge', 'ruling', 'appeal', 'verdict', 'correction', 'repair']),
  at: Instant,
  by: Person.nullable(),
  note: z.string().optional(),
  noteHidden: NoteHidden,
});
export type GameNote = z.infer<typeof GameNote>;

export const RepairSheet = z.object({
  authority: z
    .enum(['seat', 'moderator', 'organiser'])
    .describe("`seat` is a casual game's seated moderator, who has no staff role."),
  people: z.array(Person).describe('All who play, have played, are in a squad or have written in the chat.'),
  substitutes: z
    .record(Id, z.array(Id))
    .describe('For each seated person, which of `people` may replace them.'),
  chat: z.array(ChatLine).describe('The latest lines. Staff read the team channels too.'),
  notes: z.array(GameNote).describe('Oldest first.'),
  hiddenNames: z.array(Id).describe('Those of `people` with a hidden name that the caller may allow again.'),
});
export type RepairSheet = z.infer<typeof RepairSheet>;

export const Reasoned = z.strictObject({ note: Note.optional().describe('For the audit log.') });
export type Reasoned = z.infer<typeof Reasoned>;

export const HideName = Reasoned.extend({ game: Id.optional().describe('Where the name was met.') });
export type HideName = z.infer<typeof HideName>;

export const RestoreNameQuery = z.object({ game: HideName.shape.game });

export const NewSuspension = z.strictObject({
  reason: Note.describe('Shown to the person.'),
  days: z.int().min(1).max(3650).optional().describe('Left out, it lasts until it is lifted.'),
});
export type NewSuspension = z.infer<typeof NewSuspension>;

export const SiteRole = z.enum(['admin', 'moderator']);
export type SiteRole = z.infer<typeof SiteRole>;

export const PeopleQuery = PageQuery.extend({
  q: SearchText.describe('Part of a name. For an admin, also of an e-mail address.'),
  list: z.enum(['all', 'staff', 'suspended']).default('all'),
});
export type PeopleQuery = z.infer<typeof PeopleQuery>;

export const PersonRecord = Person.extend({
  guest: z.boolean(),
  email: z.string().optional().describe('For admins.'),
  joinedAt: Instant,
  roles: z.array(SiteRole),
  suspension: z.object({ reason: z.string(), until: Instant.nullable() }).optional(),
  hiddenName: z.string().optional().describe('The latest of their names that was hidden.'),
}).meta({ id: 'PersonRecord' });
export type PersonRecord = z.infer<typeof PersonRecord>;

import { z } from 'zod';
import { Id, Instant, NoteHidden, PageQuery } from '../common';
import { Person } from '../people';

export const AuditQuery = PageQuery.extend({
  league: Id.optional().describe('Left out, the whole site with all its leagues.'),
  actor: Id.optional(),
});
export type AuditQuery = z.infer<typeof AuditQuery>;

export const AuditEntry = z
  .object({
    id: Id,
    at: Instant,
    actor: Person,
    league: Id.nullable(),
    action: z.string().describe('Stable, for programs.'),
    summary: z.string().describe('What was done, for people.'),
    person: Person.optional().describe('To whom it was done.'),
    game: Id.optional(),
    tournament: Id.optional(),
    note: z.string().optional(),
    noteId: Id.optional().describe('By which to hide or restore the note.'),
    noteHidden: NoteHidden,
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.infer<typeof AuditEntry>;

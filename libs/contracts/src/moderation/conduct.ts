import { z } from 'zod';
import { Id, Instant, Note, PageQuery } from '../common';
import { Person } from '../people';
import { MODERATION_LIMITS } from './constants';
import { PastRuling, ScopeQuery } from './precedents';

export const NewGameReport = z.strictObject({
  person: Id.optional().describe('With neither this nor `line`, it is about the game.'),
  line: Id.optional().describe('A line of its chat. The report is then about its author.'),
  note: Note,
});
export type NewGameReport = z.infer<typeof NewGameReport>;

export const NewPersonReport = z.strictObject({
  league: Id.optional().describe('Whose staff get it. Left out, the site’s do.'),
  note: Note,
});
export type NewPersonReport = z.infer<typeof NewPersonReport>;

export const ReportReceipt = z.object({ id: Id });

export const ReportOutcome = z.enum(['action-taken', 'no-action']);
export type ReportOutcome = z.infer<typeof ReportOutcome>;

export const ReportClosing = z.strictObject({
  outcome: ReportOutcome.describe('The reporter is told this.'),
  note: Note.optional().describe('For other staff.'),
});
export type ReportClosing = z.infer<typeof ReportClosing>;

export const ReportQuery = PageQuery.extend({
  league: Id.optional().describe('Left out, all that the caller is staff of.'),
  list: z.enum(['all', 'open', 'closed']).default('all'),
});
export type ReportQuery = z.infer<typeof ReportQuery>;

export const Report = z
  .object({
    id: Id,
    at: Instant,
    league: Id.nullable(),
    game: Id.optional(),
    reporter: Person,
    person: Person.optional(),
    line: z.object({ text: z.string(), hidden: z.literal(true).optional() }).optional(),
    note: z.string(),
    closed: z
      .object({ at: Instant, by: Person, outcome: ReportOutcome, note: z.string().optional() })
      .optional(),
  })
  .meta({ id: 'Report' });
export type Report = z.infer<typeof Report>;

const reason = Note.describe('Shown to the person.');

export const NewSanction = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('warning'), ...ScopeQuery.shape, reason }),
  z.strictObject({
    kind: z.literal('ban'),
    league: Id,
    reason,
    days: z.int().min(1).max(MODERATION_LIMITS.banDays),
  }),
]);
export type NewSanction = z.infer<typeof NewSanction>;

export const Sanction = z
  .object({
    id: Id,
    at: Instant,
    kind: z.enum(['warning', 'ban']),
    league: z.string().optional().describe('Its name.'),
    reason: z.string().optional(),
    until: Instant.optional(),
    liftedAt: Instant.optional(),
    by: Person.optional().describe('For staff.'),
  })
  .meta({ id: 'Sanction' });
export type Sanction = z.infer<typeof Sanction>;

export const PlayerFile = z.object({
  person: Person,
  team: z.string().optional(),
  sanctions: z.array(Sanction),
  reports: z.array(Report).describe('The latest 100 about them, without those that the caller is party to.'),
  reportsMade: z.int(),
  invalidClues: z.array(PastRuling).describe('The latest 20.'),
  maySanction: z.boolean(),
});
export type PlayerFile = z.infer<typeof PlayerFile>;

export const PlayerFileQuery = z.object({
  league: Id.optional().describe('Left out, all that the caller is staff of.'),
  q: z.string().max(100).optional().describe('Part of a name.'),
});
export type PlayerFileQuery = z.infer<typeof PlayerFileQuery>;

export const PlayerFileList = z.object({
  items: z.array(
    z.object({ person: Person, league: z.object({ id: Id, name: z.string() }), team: z.string().optional() }),
  ),
  more: z.boolean().describe('Others match too.'),
});
export type PlayerFileList = z.infer<typeof PlayerFileList>;

export const OwnConduct = z.object({
  sanctions: z.array(Sanction),
  reports: z
    .array(
      Report.pick({ id: true, at: true, game: true, person: true, note: true }).extend({
        outcome: ReportOutcome.optional(),
      }),
    )
    .describe('The latest 100 that you made.'),
});
export type OwnConduct = z.infer<typeof OwnConduct>;

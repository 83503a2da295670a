import { z } from 'zod';
import { CLUE_RULES } from '../clue-rules';
import { Id } from '../common';

export const FiguresQuery = z.object({
  league: Id,
  days: z.coerce.number().int().min(1).max(3650).default(30),
});

const Backlog = z.object({ waiting: z.int(), overdue: z.int().describe('Waiting for over 72 hours.') });

export const ModerationFigures = z.object({
  challenges: z
    .object({ heard: z.int(), conceded: z.int(), protested: z.int(), unheard: z.int() })
    .describe('How the challenges of those days ended at the table.'),
  heardInTime: z.number().nullable().describe('0 to 1, of those that were not conceded.'),
  wait: z
    .object({ median: z.int(), longest: z.int() })
    .nullable()
    .describe('Milliseconds for which a challenge stopped its table.'),
  backlog: z.object({ missed: Backlog, appeals: Backlog, reports: Backlog }).describe('Of any age.'),
  broken: z.array(z.object({ rule: z.enum(CLUE_RULES), count: z.int() })).describe('The most broken first.'),
});
export type ModerationFigures = z.infer<typeof ModerationFigures>;

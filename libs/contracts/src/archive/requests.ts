import { z } from 'zod';
import { CLUE_RULES } from '../clue-rules';
import { Id, Instant, PageQuery, pageOf, typedText } from '../common';
import { MODES } from '../games/modes';
import { GameSummary } from '../games/requests';
import { ClueView } from '../games/view';
import { ARCHIVE_RESULTS, ARCHIVE_RULINGS, ARCHIVE_SOURCES } from './constants';

const text = typedText(100);

export const ArchiveFilter = z
  .object({
    player: text.describe('An id, or part of a name.'),
    team: text.describe('An id, or words of a name.'),
    tournament: text.describe("An id, or words of a league game's title."),
    clue: text,
    word: text.describe('On the board.'),
    result: z.enum(ARCHIVE_RESULTS),
    ruling: z.enum([...ARCHIVE_RULINGS, ...CLUE_RULES]),
    mode: z.enum(MODES),
    source: z.enum(ARCHIVE_SOURCES),
  })
  .partial();
export type ArchiveFilter = z.infer<typeof ArchiveFilter>;

export const ArchiveQuery = PageQuery.extend(ArchiveFilter.shape);
export type ArchiveQuery = z.infer<typeof ArchiveQuery>;

export const ArchiveEntry = GameSummary.pick({
  id: true,
  mode: true,
  title: true,
  titleMessage: true,
  imported: true,
  teams: true,
  seats: true,
  result: true,
}).extend({
  endedAt: Instant,
  clues: z.array(ClueView.pick({ team: true, word: true, count: true, ruling: true, review: true })),
});
export type ArchiveEntry = z.infer<typeof ArchiveEntry>;

export const ArchivePage = pageOf(ArchiveEntry).extend({
  names: z.record(Id, z.string()).describe('Of the player and the team that were searched for by id.'),
});
export type ArchivePage = z.infer<typeof ArchivePage>;

export const ImportProgress = z.object({ done: z.int(), total: z.int() });
export type ImportProgress = z.infer<typeof ImportProgress>;

export const ImportProblem = z.object({
  line: z.int().describe('Where the record starts, from 1.'),
  move: z.int().optional().describe('From 1.'),
  message: z.string(),
});
export type ImportProblem = z.infer<typeof ImportProblem>;

export const ImportReport = z.object({
  imported: z.int(),
  duplicates: z.int().describe('Records that were here already.'),
  rejected: z.int(),
  ignored: z
    .array(z.string())
    .describe('Fields of the good records that were left out, such as `moves.comment`.'),
  encoding: z.string().describe('What the text was read as.'),
  problems: z.array(ImportProblem),
  games: z.array(z.object({ line: z.int(), id: Id })).describe('The game of each good record.'),
});
export type ImportReport = z.infer<typeof ImportReport>;

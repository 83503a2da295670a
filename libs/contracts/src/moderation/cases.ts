import { z } from 'zod';
import { CLUE_RULES } from '../clue-rules';
import { Id, Instant } from '../common';
import { ClueCount } from '../games/commands';
import { TEAMS } from '../games/modes';
import { Appeal, Finding, GameView, Review, Ruling } from '../games/view';
import { Person } from '../people';
import { BookOnClue, Guidance } from './book';
import { PastRuling, ScopeQuery } from './precedents';

export const CaseKind = z.enum(['challenge', 'held-clue', 'question', 'abandoned', 'appeal', 'review']);
export type CaseKind = z.infer<typeof CaseKind>;

export const CaseOutcome = z.union([
  z.object({ type: z.literal('ruled'), ruling: Ruling }),
  z.object({ type: z.literal('reviewed'), ruling: Review, outcome: Appeal.shape.outcome }),
  z.object({ type: z.literal('answered'), allowed: z.boolean() }),
  z.object({ type: z.literal('decided'), outcome: Appeal.shape.outcome.unwrap() }),
  z.object({ type: z.literal('settled') }).describe('The organiser has dealt with an abandoned game.'),
  z.object({ type: z.literal('dropped') }).describe('It was withdrawn, or the game moved on.'),
]);
export type CaseOutcome = z.infer<typeof CaseOutcome>;

export const CaseSummary = z
  .object({
    id: Id,
    kind: CaseKind,
    game: Id,
    league: Id.nullable(),
    title: z.string().describe("The game's."),
    blocking: z.boolean().describe('A table is waiting for the answer.'),
    openedAt: Instant,
    deadline: Instant.optional(),
    remaining: z
      .int()
      .optional()
      .describe('In place of `deadline`: milliseconds left while play is stopped.'),
    team: z.enum(TEAMS).nullable().describe('Who challenged, asked or appealed.'),
    clue: z
      .object({
        turn: z.int(),
        team: z.enum(TEAMS),
        word: z.string().describe('Empty once a moderator has hidden it.'),
        count: ClueCount.optional(),
      })
      .optional(),
    rule: z.enum(CLUE_RULES).optional(),
    claimedBy: Person.optional(),
    recused: z
      .boolean()
      .describe('An appeal that the caller may not hear, having made a decision in its game.'),
    missed: z
      .object({
        why: z.enum(['protest', 'unheard']),
        path: z.string().optional().describe('The replay, where it is reviewed. Absent until the game ends.'),
        provisionalUntil: Instant.optional().describe('Until then its review can change the result.'),
      })
      .optional()
      .describe('A challenge that waits for a review.'),
    closed: z.object({ at: Instant, by: Person.nullable(), outcome: CaseOutcome }).optional(),
  })
  .meta({ id: 'CaseSummary' });
export type CaseSummary = z.infer<typeof CaseSummary>;

export const CaseQuery = ScopeQuery.extend({
  list: z
    .enum(['open', 'missed'])
    .default('open')
    .describe('`missed`: protests, and challenges that nobody heard.'),
});

export const CaseQueue = z.object({
  items: z.array(CaseSummary).describe('Blocking cases first, then the longest wait first.'),
});
export type CaseQueue = z.infer<typeof CaseQueue>;

const NotedCase = CaseSummary.extend({
  note: z.string().optional().describe('From whoever raised it.'),
  decisionNote: z.string().optional(),
});
export type NotedCase = z.infer<typeof NotedCase>;

export const CaseFile = z.object({
  case: NotedCase,
  game: GameView.describe('As it stands now.'),
  atClue: GameView.describe('As it stood at the clue. With no clue at issue, as it ended.'),
  findings: z.array(Finding),
  record: z.array(NotedCase).describe("The game's other decided challenges and appeals."),
  similar: z.array(PastRuling),
  book: BookOnClue,
  guidance: Guidance,
});
export type CaseFile = z.infer<typeof CaseFile>;

export const ReviewSheet = z.object({
  challenge: NotedCase.optional(),
  findings: z.array(Finding),
  book: BookOnClue,
  guidance: Guidance,
  resultIsFixed: z.string().optional().describe('Why a review by the caller can’t change the result.'),
});
export type ReviewSheet = z.infer<typeof ReviewSheet>;

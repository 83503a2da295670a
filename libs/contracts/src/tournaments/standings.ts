import { z } from 'zod';
import { TIE_BREAKS } from './constants';
import { TeamRef } from '../leagues/league';
import { MatchView } from './match';

const encounter = {
  match: z.int(),
  round: z.int(),
  opponent: TeamRef.nullable().describe('Null for a bye.'),
  outcome: z.enum(['win', 'draw', 'loss', 'bye', 'forfeit']),
};

export const TieBreakView = z.object({
  tieBreak: z.enum(TIE_BREAKS),
  value: z.number().nullable().describe("The sum of the terms. Null if head-to-head didn't come into it."),
  terms: z.array(z.object({ ...encounter, value: z.number() })),
});
export type TieBreakView = z.infer<typeof TieBreakView>;

export const StandingView = z
  .object({
    rank: z.int(),
    team: TeamRef,
    points: z.number(),
    played: z.int(),
    wins: z.int(),
    draws: z.int(),
    losses: z.int().describe('Forfeits included.'),
    forfeits: z.int(),
    byes: z.int(),
    gamesWon: z.int(),
    gamesLost: z.int(),
    tieBreaks: z.array(TieBreakView).describe('In the order in which they apply.'),
    explanation: z.string().describe('Why it is behind the row above and ahead of the row below.'),
    advances: z.boolean().describe('As things stand, it goes on to the next stage.'),
    provisional: z.boolean(),
    withdrawn: z.boolean(),
    results: z
      .array(z.object({ ...encounter, points: z.number(), gamesWon: z.int(), gamesLost: z.int() }))
      .describe('The cells of a cross-table: by opponent in a round robin, by round in a Swiss.'),
  })
  .meta({ id: 'StandingView' });
export type StandingView = z.infer<typeof StandingView>;

export const StageQuery = z.object({
  detail: z
    .enum(['all', 'results', 'figures'])
    .default('all')
    .describe(
      '`results` leaves `explanation` and the terms of tie-breaks empty. `figures` leaves `results` empty too.',
    ),
  top: z.coerce.number().int().min(1).optional().describe('Only so many rows of each group, from the first.'),
});
export type StageQuery = z.infer<typeof StageQuery>;
export type StageDetail = StageQuery['detail'];

export const StageView = z.object({
  number: z.int(),
  name: z.string(),
  groups: z.array(
    z.object({
      number: z.int(),
      name: z.string(),
      rows: z.array(StandingView),
      size: z.int().describe('How many rows it has, those that `top` leaves out included.'),
      struck: z.array(TeamRef).describe('Left before half-way, and so are out of the table.'),
    }),
  ),
  bracket: z.array(MatchView).optional().describe('Every match of an elimination stage, byes too.'),
});
export type StageView = z.infer<typeof StageView>;

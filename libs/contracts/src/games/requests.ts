import { z } from 'zod';
import { Id, Instant, MessageData, PageQuery } from '../common';
import { ClueWord, PackChoice } from './commands';
import { DUTIES } from './correspondence';
import { Deal } from './deal';
import { MODES } from './modes';
import { RulesetChanges } from './ruleset';
import { GameStatus, Result, SeatView, TeamView, TurnView } from './view';

export const NewGame = z.strictObject({
  mode: z.enum(MODES),
  pack: PackChoice.optional(),
  rules: RulesetChanges.optional(),
  deal: Deal.optional(),
  listed: z
    .boolean()
    .optional()
    .describe(
      'False keeps it off the live games. True lists it, and a seat then needs the invitation. Left out, it is listed and anyone may sit.',
    ),
});
export type NewGame = z.infer<typeof NewGame>;

export const GameQuery = z.object({ version: z.coerce.number().int().min(1).optional() });
export type GameQuery = z.infer<typeof GameQuery>;

export const GameListQuery = PageQuery.extend({
  list: z.enum(['live', 'mine']).default('live'),
});
export type GameListQuery = z.infer<typeof GameListQuery>;

export const GameSummary = z
  .object({
    id: Id,
    mode: z.enum(MODES),
    status: GameStatus,
    title: z.string().optional().describe('Of a league game.'),
    titleMessage: MessageData.optional(),
    imported: z.literal(true).optional(),
    createdAt: Instant,
    teams: z.array(TeamView),
    seats: z.array(SeatView),
    turn: TurnView.optional(),
    result: Result.optional(),
  })
  .meta({ id: 'GameSummary' });
export type GameSummary = z.infer<typeof GameSummary>;

export const MyTurns = z.object({
  items: z.array(z.object({ game: GameSummary, duty: z.enum(DUTIES), deadline: Instant.nullable() })),
});
export type MyTurns = z.infer<typeof MyTurns>;

export const ClueCheck = z.strictObject({ word: ClueWord });
export type ClueCheck = z.infer<typeof ClueCheck>;

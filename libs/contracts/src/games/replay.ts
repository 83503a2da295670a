import { tidyText } from '@tradecraft/words';
import { z } from 'zod';
import { CLUE_RULES } from '../clue-rules';
import { Instant, typedText } from '../common';
import { fault } from '../input-faults';
import { LEAGUE_LIMITS } from '../leagues/constants';
import { LIMITS } from '../limits';
import { CardIndex, ClueCount, PackId, TurnNumber } from './commands';
import { Deal } from './deal';
import { MODES, TEAMS } from './modes';
import { RulesetChanges } from './ruleset';
import { Appeal, GameView, Result, Review, Ruling } from './view';

const move = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

const team = z.enum(TEAMS);

export const Move = z
  .discriminatedUnion('type', [
    move('give-clue', {
      team,
      word: z.string(),
      count: ClueCount,
      targets: z.array(CardIndex).max(25).optional(),
      hidden: z.literal(true).optional().describe('A moderator hid it, so `word` is empty.'),
    }),
    move('guess', { team, card: CardIndex }),
    move('pass', { team }),
    move('timeout', { team: team.nullable() }),
    move('turn-hourglass', {}),
    move('challenge-clue', { team: team.nullable(), rule: z.enum(CLUE_RULES) }),
    move('rule-on-clue', Ruling.shape),
    move('cover-agent', { team, card: CardIndex }),
    move('decline-cover', { team }),
    move('resign', { team }),
    move('pause', { reason: z.enum(['moderator', 'absence']), team: team.optional() }),
    move('resume', {}),
    move('add-time', { seconds: z.number().positive().max(1e8), reason: z.enum(['moderator', 'outage']) }),
    move('substitute', { team: team.nullable() }),
    move('adjudicate', { result: Result }),
    move('review-clue', { clue: TurnNumber, ...Review.shape }),
    move('file-appeal', { team: team.nullable() }),
    move('decide-appeal', { outcome: Appeal.shape.outcome.unwrap() }),
    move('correct-result', { result: Result }),
  ])
  .meta({ id: 'Move' });
export type Move = z.infer<typeof Move>;

const teamName = typedText(LEAGUE_LIMITS.nameLength);
const hex = z.string().regex(/^[\da-f]{16,128}$/, fault('hexadecimal'));
/** Far past any real game, and still a date when two are added up. */
const milliseconds = z.number().int().min(0).max(1e13);

export const GameRecord = z
  .object({
    mode: z.enum(MODES),
    rules: RulesetChanges.optional(),
    deal: Deal,
    moves: z.array(Move).max(LIMITS.eventsPerGame),
    result: Result,
    teams: z.object({ red: teamName, blue: teamName }).optional(),
    title: z
      .string()
      .overwrite(tidyText)
      .max(1000)
      .optional()
      .describe('The tournament and match that it was played in.'),
    pack: z
      .object({
        ids: z.array(PackId).min(1).max(LIMITS.packsPerGame),
        name: z.string().overwrite(tidyText).max(1000),
        language: z.string().regex(/^[a-z\d-]{2,35}$/i, fault('language')),
      })
      .optional(),
    seal: z.object({ commitment: hex, salt: hex }).optional().describe('The proof of the deal.'),
    startedAt: milliseconds.optional().describe('Since 1970.'),
    times: z.array(milliseconds).optional().describe('For each move, the milliseconds since the start.'),
  })
  .meta({ id: 'GameRecord' });
export type GameRecord = z.infer<typeof GameRecord>;

export const ReplayStep = z.object({
  at: Instant,
  move: Move.optional().describe('Absent from the first step, which is the deal.'),
  by: z.string().optional().describe('The name of whoever made the move.'),
  note: z.string().optional().describe('For moderators, and for all once the game is over.'),
  view: GameView.describe('After the move, with all that followed from it.'),
});
export type ReplayStep = z.infer<typeof ReplayStep>;

export const Replay = z.object({ game: GameView, steps: z.array(ReplayStep) });
export type Replay = z.infer<typeof Replay>;

import { z } from 'zod';
import { Id, Instant, MessageData } from '../common';
import { CardIndex } from '../games/commands';
import { COLOURS, MODES } from '../games/modes';
import { CardView } from '../games/view';
import { Crowd } from './analysis';

const int = z.number().int();

export const PuzzleMark = z
  .enum(['meant', 'agent', 'miss', 'assassin'])
  .describe("`agent` is one of the team's that the clue was not for, and costs nothing.");
export type PuzzleMark = z.infer<typeof PuzzleMark>;

export const PuzzleGuess = z.object({ card: CardIndex });

export const Puzzle = z.object({
  id: Id,
  day: z.string().describe('The date in UTC.'),
  nextAt: Instant,
  source: z.enum(['game', 'bots']),
  mode: z.enum(MODES),
  team: z.enum(COLOURS),
  word: z.string(),
  count: int,
  cards: z.array(CardView).describe('With the key only once the caller is done.'),
  picks: z.array(z.object({ card: int, mark: PuzzleMark })),
  streak: int.describe('Days solved in a row, up to today or yesterday.'),
  done: z
    .object({
      solved: z.boolean(),
      answer: z.array(int),
      crowd: Crowd.extend({ solved: int }).describe('All who are done, the caller too.'),
      game: z.object({ id: Id, move: int, title: MessageData }).optional(),
    })
    .optional(),
});
export type Puzzle = z.infer<typeof Puzzle>;

import { z } from 'zod';
import { VERDICTS } from '../clue-rules';
import { Id, Instant, MessageData } from '../common';
import { CardIndex, ClueWord } from '../games/commands';
import { IDENTITIES, TEAMS } from '../games/modes';
import { Result, TeamView } from '../games/view';
import { LIMITS } from '../limits';

const int = z.number().int();
const chance = z.number().min(0).max(1);
const team = z.enum(TEAMS);
const identity = z.enum(IDENTITIES);
const clue = int.min(1).max(LIMITS.eventsPerGame).describe('The turn of a clue.');
const move = int.describe('A step of the replay.');

export const TurningPoint = z.object({
  kind: z.enum(['found', 'miss', 'stopped', 'timeout', 'ruling', 'cover', 'sudden-death', 'correction']),
  move,
  end: int.describe('The step on which its turn ended.'),
  from: chance.describe('Before its turn.'),
  to: chance.describe('After its turn.'),
  team,
  clue: clue.optional(),
  card: int.optional(),
  identity: identity.optional(),
  decisive: z
    .literal(true)
    .optional()
    .describe('The turn that did most for the outcome, or the correction that changed it afterwards.'),
});
export type TurningPoint = z.infer<typeof TurningPoint>;

export const BestClue = z.object({
  clue,
  move,
  found: int,
  gain: z.number().describe("What its turn added to its team's chance."),
});
export type BestClue = z.infer<typeof BestClue>;

export const GameStory = z.object({
  chances: z
    .array(chance)
    .describe(
      "Red's chance to win, or in co-op and Duet the chance of success: before the first move, and after each of the record's moves.",
    ),
  graph: z
    .array(chance)
    .describe("The same for each step of the replay, which leaves out an outage's credit."),
  turningPoints: z.array(TurningPoint),
  bestClue: BestClue.optional(),
});
export type GameStory = z.infer<typeof GameStory>;

export const CardPull = z.object({
  card: int,
  identity: identity.describe("On the giver's key."),
  strength: chance.nullable().describe('Null when the word model has no vector for the card.'),
  danger: z.literal(true).optional().describe("Not the team's, and pulled about as hard as its agents."),
});
export type CardPull = z.infer<typeof CardPull>;

export const CluePull = z.object({
  known: z.boolean().describe('Whether the word model has a vector for the clue.'),
  readAs: z.array(z.string()).optional().describe('The words that stood in for one that it lacks.'),
  cards: z.array(CardPull).describe('The strongest, the dangers, and any that were meant or picked.'),
  reach: int.describe("How many of the team's agents it pulls harder than every other card."),
});
export type CluePull = z.infer<typeof CluePull>;

export const ClueStudy = z.object({
  clue,
  move,
  pull: CluePull.optional().describe('Absent for a hidden clue.'),
  alternatives: z.array(z.object({ word: z.string(), count: int, targets: z.array(int) })),
});
export type ClueStudy = z.infer<typeof ClueStudy>;

export const WordStudy = z.object({
  unread: z.enum(['language', 'pictures']).optional().describe('Why the word model can say nothing here.'),
  unknownCards: z.array(int).describe('Those for which it has no vector.'),
  clues: z.array(ClueStudy),
});
export type WordStudy = z.infer<typeof WordStudy>;

export const GameAnalysis = GameStory.extend({
  version: int.describe('Of the method.'),
  words: WordStudy.optional().describe('Absent until the game has had its turn in the queue.'),
  waiting: z.object({ ahead: int }).optional().describe('Present until then, with the games before it.'),
});
export type GameAnalysis = z.infer<typeof GameAnalysis>;

export const ClueToTry = z.object({
  clue: clue.describe('The turn whose position it is tried in.'),
  word: ClueWord,
});

export const TriedClue = z.object({
  pull: CluePull,
  verdict: z.enum(VERDICTS),
  findings: z.array(MessageData),
});
export type TriedClue = z.infer<typeof TriedClue>;

export const NewTry = z.object({ clue, cards: z.array(CardIndex).max(25).describe('The surest first.') });
export type NewTry = z.infer<typeof NewTry>;

export const Crowd = z.object({
  people: int,
  picks: z.array(z.object({ card: int, people: int })).describe('The commonest first.'),
});
export type Crowd = z.infer<typeof Crowd>;

export const ScoredTry = z.object({
  clue,
  cards: z.array(int).describe('As far as the first miss.'),
  found: int,
  others: Crowd.extend({ found: z.number().describe('Their mean.') }),
});
export type ScoredTry = z.infer<typeof ScoredTry>;

export const Tries = z.object({ items: z.array(ScoredTry) });
export type Tries = z.infer<typeof Tries>;

export const TrendFigures = z.object({
  games: int,
  wins: int,
  clues: int,
  guesses: int,
  found: int.describe("The guesses that met the team's own agent."),
  assassins: int,
  until: Instant,
  small: z.boolean().describe('Too few games to go by.'),
});
export type TrendFigures = z.infer<typeof TrendFigures>;

export const RoleTrend = z.object({
  role: z.enum(['spymaster', 'operative', 'player']),
  total: TrendFigures,
  periods: z.array(TrendFigures).describe('The earliest first.'),
});
export type RoleTrend = z.infer<typeof RoleTrend>;

export const Trends = z.object({ roles: z.array(RoleTrend) });
export type Trends = z.infer<typeof Trends>;

const highlighted = { game: Id, title: MessageData.optional(), teams: z.array(TeamView) };

export const Highlights = z.object({
  games: int.describe('Those whose end is public.'),
  analysed: int,
  bestClues: z.array(BestClue.extend({ ...highlighted, team, word: z.string(), cards: z.array(z.string()) })),
  closestGames: z.array(
    z.object({ ...highlighted, result: Result, closeness: chance, graph: z.array(chance) }),
  ),
});
export type Highlights = z.infer<typeof Highlights>;

export const PictureQuery = z.object({
  move: z.coerce.number().int().min(0).max(LIMITS.eventsPerGame).optional(),
  spoilers: z
    .enum(['on', 'off'])
    .default('on')
    .describe('`off` shows nothing past `move`, or past the deal.'),
});
export type PictureQuery = z.infer<typeof PictureQuery>;

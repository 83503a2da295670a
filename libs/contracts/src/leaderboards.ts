import { z } from 'zod';
import { Id, Instant, PageQuery } from './common';
import { RATED_ROLES, SCORE_BOARDS } from './leaderboards-constants';
import { SearchQuery } from './leagues/league';

const Named = z.object({ id: Id, name: z.string() });
const role = z.enum(RATED_ROLES);
const league = Id.optional().describe('Left out, it is overall: across all public leagues.');
const format = z.enum(['csv', 'json']).default('csv');
const unpaged = { limit: true, cursor: true } as const;

export const LeaderboardQuery = SearchQuery.extend({ role: role.default('team'), league });
export type LeaderboardQuery = z.infer<typeof LeaderboardQuery>;

export const LeaderboardExport = LeaderboardQuery.omit(unpaged).extend({ format });
export type LeaderboardExport = z.infer<typeof LeaderboardExport>;

export const RatingFigures = z.object({
  rank: z.int().describe('Equal ratings share a rank.'),
  rating: z.int(),
  deviation: z.int(),
  games: z.int(),
  wins: z.int(),
  winRate: z.number(),
  agentsPerClue: z.number().nullable().describe('Null before the first clue.'),
  guessAccuracy: z.number().nullable().describe("The share of guesses that found the team's own agents."),
  assassinHits: z.int(),
  invalidClues: z.int(),
});
export type RatingFigures = z.infer<typeof RatingFigures>;

export const LeaderboardRow = Named.extend({
  league: Named.optional().describe('Of a team.'),
  ...RatingFigures.shape,
}).meta({ id: 'LeaderboardRow' });
export type LeaderboardRow = z.infer<typeof LeaderboardRow>;

export const RatingHistoryQuery = PageQuery.extend({ role, id: Id, league });
export type RatingHistoryQuery = z.infer<typeof RatingHistoryQuery>;

/** Newest first. */
export const RatingStep = z.object({
  game: Id,
  title: z.string(),
  endedAt: Instant,
  opponent: Named.extend({
    mixed: z.literal(true).optional().describe("It was a mixer's side, and `id` is its spymaster's."),
  }),
  won: z.boolean(),
  rating: z.int().describe('After the game.'),
  change: z.int(),
});
export type RatingStep = z.infer<typeof RatingStep>;

export const Profile = Named.extend({
  teams: z.array(Named.extend({ league: Named })).describe("A player's teams, or the team itself."),
  ratings: z.array(RatingFigures.extend({ role, league: Named.nullable().describe('Null for overall.') })),
}).meta({ id: 'Profile' });
export type Profile = z.infer<typeof Profile>;

export const BestScoresQuery = SearchQuery.extend({ board: z.enum(SCORE_BOARDS).default('co-op') });
export type BestScoresQuery = z.infer<typeof BestScoresQuery>;

export const BestScoresExport = BestScoresQuery.omit(unpaged).extend({ format });
export type BestScoresExport = z.infer<typeof BestScoresExport>;

/** The best game of one group of players. */
export const BestScore = z.object({
  rank: z.int(),
  score: z.int(),
  players: z.array(Named),
  game: Id,
  endedAt: Instant,
});
export type BestScore = z.infer<typeof BestScore>;

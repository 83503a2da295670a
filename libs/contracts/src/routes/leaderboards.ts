import { pageOf } from '../common';
import {
  BestScore,
  BestScoresExport,
  BestScoresQuery,
  LeaderboardExport,
  LeaderboardQuery,
  LeaderboardRow,
  Profile,
  RatingHistoryQuery,
  RatingStep,
} from '../leaderboards';
import { MOST_ROWS_EXPORTED } from '../leaderboards-constants';
import type { RouteGroup } from './route';

export const leaderboards = {
  'GET /leaderboards': {
    access: 'anyone',
    summary: 'Teams, spymasters or operatives by rating, in a league or overall',
    description: 'Topic: `leaderboards` or `leaderboards:LEAGUE`.',
    query: LeaderboardQuery,
    answer: pageOf(LeaderboardRow),
  },
  'GET /leaderboards/export': {
    access: 'anyone',
    summary: `The first ${MOST_ROWS_EXPORTED} rows of a leaderboard, as CSV or JSON`,
    query: LeaderboardExport,
    file: ['text/csv', 'application/json'],
  },
  'GET /leaderboards/history': {
    access: 'anyone',
    summary: 'The games that moved one rating, newest first',
    query: RatingHistoryQuery,
    answer: pageOf(RatingStep),
  },
  'GET /best-scores': {
    access: 'anyone',
    summary: 'The best wins in co-op or Duet',
    description: 'Topic: `best-scores`.',
    query: BestScoresQuery,
    answer: pageOf(BestScore),
  },
  'GET /best-scores/export': {
    access: 'anyone',
    summary: `The first ${MOST_ROWS_EXPORTED} best scores, as CSV or JSON`,
    query: BestScoresExport,
    file: ['text/csv', 'application/json'],
  },
  'GET /players/:id': {
    access: 'anyone',
    summary: "A league player's teams and ratings",
    answer: Profile,
  },
  'GET /teams/:id': {
    access: 'anyone',
    summary: "A team's league and ratings",
    answer: Profile,
  },
} as const satisfies RouteGroup;

import { z } from 'zod';
import { LeagueHome, MyRequests } from '../seasons/home';
import {
  AdoptedSeason,
  NewSeason,
  NextSeason,
  SeasonAnswer,
  SeasonChanges,
  SeasonPlacements,
  SeasonStart,
  SeasonSummary,
  SeasonView,
} from '../seasons/season';
import type { RouteGroup } from './route';

const ORGANISERS = "For the league's organisers.";

export const seasons = {
  'GET /leagues/:league/home': {
    access: 'anyone',
    summary: "A league's tables, this week's matches, results and champions",
    description: 'Topic: `league:ID`.',
    answer: LeagueHome,
    tagged: true,
  },
  'GET /me/requests': {
    access: 'person',
    summary: 'What leagues are waiting to hear from the caller',
    description: 'Topics: `league-details:ID` of each of its `leagues`.',
    answer: MyRequests,
  },
  'GET /leagues/:league/seasons': {
    access: 'anyone',
    summary: "A league's seasons, newest first",
    answer: z.object({ items: z.array(SeasonSummary) }),
  },
  'POST /leagues/:league/seasons': {
    access: 'person',
    summary: 'Draft a season with divisions',
    description: `${ORGANISERS} A league has one draft at a time.`,
    body: NewSeason,
    answer: SeasonView,
  },
  'POST /leagues/:league/adopted-seasons': {
    access: 'person',
    summary: 'Make a season of tournaments that exist',
    description: ORGANISERS,
    body: AdoptedSeason,
    answer: SeasonView,
  },
  'POST /leagues/:league/next-season': {
    access: 'person',
    summary: 'Draft a copy of the last season, and ask each team whether it plays',
    description: ORGANISERS,
    body: NextSeason,
    answer: SeasonView,
  },
  'GET /leagues/:league/seasons/:season': {
    access: 'anyone',
    summary: 'A season. A draft comes with a preview of promotion and relegation',
    answer: SeasonView,
  },
  'PATCH /leagues/:league/seasons/:season': {
    access: 'person',
    summary: 'Change a season',
    description: `${ORGANISERS} Once it has started, only \`name\` and \`promoted\` change here.`,
    body: SeasonChanges,
    answer: SeasonView,
  },
  'DELETE /leagues/:league/seasons/:season': {
    access: 'person',
    summary: 'Discard a draft',
    description: ORGANISERS,
  },
  'PUT /leagues/:league/seasons/:season/teams/:team/answer': {
    access: 'person',
    summary: 'Say whether a team plays in a drafted season',
    description: "For the team's captains and the league's organisers.",
    body: SeasonAnswer,
    answer: SeasonView,
  },
  'PATCH /leagues/:league/seasons/:season/teams': {
    access: 'person',
    summary: 'Put teams in divisions by hand',
    description: ORGANISERS,
    body: SeasonPlacements,
    answer: SeasonView,
  },
  'POST /leagues/:league/seasons/:season/start': {
    access: 'person',
    summary: 'Make a tournament of each division, and start it unless it asks for a check-in',
    description: ORGANISERS,
    body: SeasonStart,
    answer: SeasonView,
  },
} as const satisfies RouteGroup;

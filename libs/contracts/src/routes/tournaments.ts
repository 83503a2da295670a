import { Ordinal, pageOf } from '../common';
import { CalendarQuery, SearchQuery } from '../leagues/league';
import { CorrectionPreview, CorrectionRequest, TournamentRequest } from '../tournaments/commands';
import {
  ControlRoom,
  MatchDetail,
  MatchListQuery,
  MatchView,
  MyMatches,
  TeamMatches,
} from '../tournaments/match';
import { StageView } from '../tournaments/standings';
import {
  NewTournament,
  TournamentChanges,
  TournamentExport,
  TournamentSummary,
  TournamentView,
} from '../tournaments/tournament';
import type { RouteGroup } from './route';

export const tournaments = {
  'GET /tournaments/:id/standings.csv': {
    access: 'anyone',
    summary: "Every stage's standings, for a spreadsheet",
    file: ['text/csv'],
  },
  'GET /tournaments/:id/matches.csv': {
    access: 'anyone',
    summary: 'The schedule and results, for a spreadsheet',
    file: ['text/csv'],
  },
  'GET /tournaments/:id/export.json': {
    access: 'anyone',
    summary: 'The whole tournament',
    answer: TournamentExport,
    file: ['application/json'],
  },
  'GET /leagues/:league/calendar.ics': {
    access: 'anyone',
    summary: "The league's matches, or one team's or tournament's, as a calendar feed",
    query: CalendarQuery,
    file: ['text/calendar'],
  },
  'GET /tournaments/:id/stages/:stage': {
    access: 'anyone',
    summary: "A stage's standings, cross-tables and bracket",
    params: { stage: Ordinal },
    answer: StageView,
  },
  'GET /tournaments/:id/matches': {
    access: 'anyone',
    summary: "A tournament's matches",
    query: MatchListQuery,
    answer: pageOf(MatchView),
  },
  'GET /tournaments/:id/matches/:match': {
    access: 'anyone',
    summary: 'A match, with its squads and corrections',
    params: { match: Ordinal },
    answer: MatchDetail,
  },
  'GET /tournaments/:id/control-room': {
    access: 'anyone',
    summary: 'Every table of the round, live',
    answer: ControlRoom,
  },
  'GET /leagues/:league/teams/:team/matches': {
    access: 'anyone',
    summary: "A team's next and latest matches",
    answer: TeamMatches,
  },
  'GET /me/matches': {
    access: 'person',
    summary: "The caller's teams and next matches",
    answer: MyMatches,
  },
  'GET /leagues/:league/tournaments': {
    access: 'anyone',
    summary: "A league's tournaments, newest first",
    query: SearchQuery,
    answer: pageOf(TournamentSummary),
  },
  'POST /leagues/:league/tournaments': {
    access: 'person',
    summary: 'Plan a tournament',
    body: NewTournament,
    answer: TournamentView,
  },
  'GET /tournaments/:id': {
    access: 'anyone',
    summary: 'A tournament, with its teams, stages and rounds',
    answer: TournamentView,
  },
  'PATCH /tournaments/:id': {
    access: 'person',
    summary: "Change a tournament's name, plan or rules",
    body: TournamentChanges,
    answer: TournamentView,
  },
  'POST /tournaments/:id/commands': {
    access: 'person',
    summary: 'Act in a tournament',
    body: TournamentRequest,
    answer: TournamentView,
  },
  'POST /tournaments/:id/previews': {
    access: 'person',
    summary: 'See what a result would change in the tables, the bracket and the ratings',
    body: CorrectionRequest,
    answer: CorrectionPreview,
  },
} as const satisfies RouteGroup;

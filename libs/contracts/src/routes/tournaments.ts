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
import { StageQuery, StageView, StandingView } from '../tournaments/standings';
import {
  NewTournament,
  PlanPreview,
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
    description: 'It answers 404 until the stage has begun.',
    params: { stage: Ordinal },
    query: StageQuery,
    answer: StageView,
    tagged: true,
  },
  'GET /tournaments/:id/stages/:stage/teams/:team': {
    access: 'anyone',
    summary: "A team's place in a stage, with every term of every tie-break",
    params: { stage: Ordinal },
    answer: StandingView,
    tagged: true,
  },
  'GET /tournaments/:id/matches': {
    access: 'anyone',
    summary: "A tournament's matches",
    query: MatchListQuery,
    answer: pageOf(MatchView),
    tagged: true,
  },
  'GET /tournaments/:id/matches/:match': {
    access: 'anyone',
    summary: 'A match, with its squads and corrections',
    description: 'Topics: `match:ID_NUMBER` and `matches:ID` together, or `tournament:ID`.',
    params: { match: Ordinal },
    answer: MatchDetail,
    tagged: true,
  },
  'GET /tournaments/:id/control-room': {
    access: 'anyone',
    summary: 'Every table of the round, live',
    description: 'Topics: `tournament:ID` and `tables:ID`.',
    answer: ControlRoom,
    tagged: true,
  },
  'GET /leagues/:league/teams/:team/matches': {
    access: 'anyone',
    summary: "A team's next and latest matches",
    description: 'Topic: `league:ID`.',
    answer: TeamMatches,
    tagged: true,
  },
  'GET /me/matches': {
    access: 'person',
    summary: "The caller's teams and next matches",
    description: 'Topics: `my-matches`, and `league-details:ID` of each league.',
    answer: MyMatches,
    tagged: true,
  },
  'GET /leagues/:league/tournaments': {
    access: 'anyone',
    summary: "A league's tournaments, newest first",
    description: 'Topic: `league:ID`.',
    query: SearchQuery,
    answer: pageOf(TournamentSummary),
    tagged: true,
  },
  'POST /leagues/:league/tournaments': {
    access: 'person',
    summary: 'Plan a tournament',
    description: "For the league's organisers.",
    body: NewTournament,
    answer: TournamentView,
  },
  'GET /tournaments/:id': {
    access: 'anyone',
    summary: 'A tournament, with its teams, stages and rounds',
    description:
      "With a spectator delay, all but the league's staff and the entered teams see its views that much later. Topic: `tournament:ID`.",
    answer: TournamentView,
    tagged: true,
  },
  'PATCH /tournaments/:id': {
    access: 'person',
    summary: "Change a tournament's name, plan or rules",
    description: "For the league's organisers.",
    body: TournamentChanges,
    answer: TournamentView,
  },
  'DELETE /tournaments/:id': {
    access: 'person',
    summary: 'Delete a tournament that has not started',
    description: "For the league's organisers.",
  },
  'POST /tournaments/:id/plan-previews': {
    access: 'person',
    summary: 'See which rounds a change of plan would move',
    description: "For the league's organisers. It is refused as the change itself would be.",
    body: TournamentChanges.pick({ plan: true }).required(),
    answer: PlanPreview,
  },
  'POST /tournaments/:id/commands': {
    access: 'person',
    summary: 'Act in a tournament',
    description:
      "Commands are the organiser's, bar those marked for a captain. Line-ups and readiness are commands of the game.",
    body: TournamentRequest,
    answer: TournamentView,
  },
  'POST /tournaments/:id/previews': {
    access: 'person',
    summary: 'See what a result would change in the tables, the bracket and the ratings',
    description: "For the league's staff.",
    body: CorrectionRequest,
    answer: CorrectionPreview,
  },
} as const satisfies RouteGroup;

import { pageOf } from '../common';
import { LeagueView, SearchQuery } from '../leagues/league';
import {
  ClaimLink,
  ClaimLinks,
  ClaimLinksRequest,
  LeagueTeam,
  MemberChanges,
  NewMember,
  NewTeam,
  NewTeamSignUp,
  RosterPreview,
  RosterQuery,
  SignUpDecision,
  SignUpForm,
  SignUpListQuery,
  SignUpToken,
  TeamChanges,
  TeamSignUp,
} from '../leagues/teams';
import type { RouteGroup } from './route';

export const teams = {
  'POST /leagues/:league/roster/preview': {
    access: 'person',
    summary: 'See what importing a roster would add, and its problems',
    query: RosterQuery,
    upload: 'CSV, TSV, xlsx or pasted cells',
    answer: RosterPreview,
  },
  'POST /leagues/:league/roster': {
    access: 'person',
    summary: 'Import a roster, whole or not at all',
    query: RosterQuery,
    upload: 'CSV, TSV, xlsx or pasted cells',
    answer: RosterPreview,
  },
  'GET /leagues/:league/roster.csv': {
    access: 'person',
    summary: 'The roster, as an import reads it',
    file: ['text/csv'],
  },
  'POST /leagues/:league/claim-links': {
    access: 'person',
    summary: 'Make a link for each unclaimed place',
    body: ClaimLinksRequest,
    answer: ClaimLinks,
  },
  'PUT /leagues/:league/sign-up-link': {
    access: 'person',
    summary: 'Open sign-ups with a new link',
    answer: LeagueView,
  },
  'DELETE /leagues/:league/sign-up-link': {
    access: 'person',
    summary: 'Close sign-ups',
    answer: LeagueView,
  },
  'GET /leagues/:league/sign-ups': {
    access: 'person',
    summary: "A league's sign-ups, oldest first",
    query: SignUpListQuery,
    answer: pageOf(TeamSignUp),
  },
  'POST /leagues/:league/sign-ups/:signUp/decision': {
    access: 'person',
    summary: 'Approve or decline a sign-up',
    body: SignUpDecision,
    answer: TeamSignUp,
  },
  'GET /sign-ups/:token': {
    access: 'anyone',
    summary: 'What a sign-up link is for',
    params: { token: SignUpToken },
    answer: SignUpForm,
  },
  'POST /sign-ups/:token': {
    access: 'person',
    summary: 'Sign a team up, as its captain',
    params: { token: SignUpToken },
    body: NewTeamSignUp,
    answer: SignUpForm,
  },
  'GET /leagues/:league/teams': {
    access: 'anyone',
    summary: "A league's teams, by name",
    query: SearchQuery,
    answer: pageOf(LeagueTeam),
  },
  'POST /leagues/:league/teams': {
    access: 'person',
    summary: 'Add a team',
    body: NewTeam,
    answer: LeagueTeam,
  },
  'GET /leagues/:league/teams/:team': {
    access: 'anyone',
    summary: 'A team and its players',
    answer: LeagueTeam,
  },
  'PATCH /leagues/:league/teams/:team': {
    access: 'person',
    summary: 'Rename a team',
    body: TeamChanges,
    answer: LeagueTeam,
  },
  'DELETE /leagues/:league/teams/:team': {
    access: 'person',
    summary: 'Remove a team that is in no tournament',
  },
  'POST /leagues/:league/teams/:team/members': {
    access: 'person',
    summary: 'Add a player',
    body: NewMember,
    answer: LeagueTeam,
  },
  'PATCH /leagues/:league/teams/:team/members/:person': {
    access: 'person',
    summary: "Change a player's role, or transfer them",
    body: MemberChanges,
    answer: LeagueTeam,
  },
  'DELETE /leagues/:league/teams/:team/members/:person': {
    access: 'person',
    summary: 'Remove a player',
    answer: LeagueTeam,
  },
  'POST /leagues/:league/teams/:team/members/:person/claim-link': {
    access: 'person',
    summary: 'Make the single-use link with which a player claims their place',
    answer: ClaimLink,
  },
  'DELETE /leagues/:league/teams/:team/members/:person/claim-link': {
    access: 'person',
    summary: "Revoke a player's unused link",
    answer: LeagueTeam,
  },
} as const satisfies RouteGroup;

import { z } from 'zod';
import { Id } from '../common';
import { LeagueView } from '../leagues/league';
import { PoolSignUp, PoolView } from '../leagues/pool';
import {
  NewRosterChange,
  RosterChangeList,
  RosterChangeView,
  TeamInvitation,
  TeamRoster,
} from '../leagues/roster-changes';
import { RosterRules } from '../leagues/roster-rules';
import { LeagueTeam, SignUpDecision, SignUpForm, SignUpToken } from '../leagues/teams';
import type { RouteGroup } from './route';

const ORGANISERS = "For the league's organisers.";
const CAPTAINS = "For the team's captains and the league's organisers.";

export const rosters = {
  'PATCH /leagues/:league/roster-rules': {
    access: 'person',
    summary: 'Set the rules under which captains manage their teams',
    description: ORGANISERS,
    body: RosterRules.partial(),
    answer: LeagueView,
  },
  'GET /leagues/:league/teams/:team/roster': {
    access: 'person',
    summary: "A team's invitation link and its latest roster changes",
    description: "For the team's players and the league's organisers.",
    answer: TeamRoster,
  },
  'PUT /leagues/:league/teams/:team/invitation': {
    access: 'person',
    summary: "Make a team's invitation link, in place of any before",
    description: CAPTAINS,
    answer: TeamRoster,
  },
  'DELETE /leagues/:league/teams/:team/invitation': {
    access: 'person',
    summary: "Close a team's invitation link",
    description: CAPTAINS,
    answer: TeamRoster,
  },
  'PUT /leagues/:league/teams/:team/captain': {
    access: 'person',
    summary: 'Hand the captaincy on to a teammate',
    description: `${CAPTAINS} It needs no approval, and works after the lock.`,
    body: z.strictObject({ person: Id }),
    answer: LeagueTeam,
  },
  'POST /leagues/:league/teams/:team/roster-changes': {
    access: 'person',
    summary: "Add, recruit or remove a player, under the league's roster rules",
    description: `${CAPTAINS} A player may remove themselves. After the lock it is refused as \`roster-locked\`.`,
    body: NewRosterChange,
    answer: RosterChangeView,
  },
  'GET /leagues/:league/roster-changes': {
    access: 'person',
    summary: 'The roster changes that wait for approval, oldest first',
    description: `${ORGANISERS} At most 200.`,
    answer: RosterChangeList,
  },
  'POST /leagues/:league/roster-changes/:change/decision': {
    access: 'person',
    summary: 'Approve or decline a roster change',
    description: ORGANISERS,
    body: SignUpDecision,
    answer: RosterChangeView,
  },
  'POST /leagues/:league/roster-changes/:change/answer': {
    access: 'person',
    summary: 'Accept or turn down a place on a team',
    description: 'For whoever was offered it.',
    body: z.strictObject({ accept: z.boolean() }),
    answer: RosterChangeView,
  },
  'DELETE /leagues/:league/roster-changes/:change': {
    access: 'person',
    summary: 'Withdraw a roster change that is still waiting',
    description: `${CAPTAINS} Also for whoever asked for it.`,
    answer: RosterChangeView,
  },
  'GET /invitations/:token': {
    access: 'anyone',
    summary: "What a team's invitation link is for",
    description: "The link's page is /invitation#TOKEN.",
    params: { token: SignUpToken },
    answer: TeamInvitation,
  },
  'POST /invitations/:token': {
    access: 'person',
    summary: 'Join a team by its invitation link',
    params: { token: SignUpToken },
    answer: TeamInvitation,
  },
  'GET /leagues/:league/pool': {
    access: 'anyone',
    summary: 'The people who have signed up alone',
    answer: PoolView,
  },
  'PUT /leagues/:league/pool': {
    access: 'person',
    summary: "Join a league's pool, or change your entry",
    body: PoolSignUp,
    answer: PoolView,
  },
  'PUT /sign-ups/:token/pool': {
    access: 'person',
    summary: 'Sign up alone with a sign-up link',
    description: 'This is the way into the pool of a private league, whose organisers then approve.',
    params: { token: SignUpToken },
    body: PoolSignUp,
    answer: SignUpForm,
  },
  'POST /leagues/:league/pool/:person/approval': {
    access: 'person',
    summary: 'Let someone into the pool',
    description: ORGANISERS,
    answer: PoolView,
  },
  'DELETE /leagues/:league/pool/:person': {
    access: 'person',
    summary: 'Take someone out of the pool',
    description: "For themselves and the league's organisers.",
  },
} as const satisfies RouteGroup;

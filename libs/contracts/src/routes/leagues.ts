import { PageQuery, pageOf } from '../common';
import {
  DeviceNotice,
  LeagueChanges,
  LeagueListQuery,
  LeagueSummary,
  LeagueView,
  NewLeague,
  NewStaff,
  StaffAdded,
  StaffRole,
} from '../leagues/league';
import type { RouteGroup } from './route';

export const leagues = {
  'GET /leagues': {
    access: 'anyone',
    summary: 'The leagues that the caller may see',
    query: LeagueListQuery,
    answer: pageOf(LeagueSummary),
  },
  'POST /leagues': {
    access: 'person',
    summary: 'Found a league, as its organiser',
    body: NewLeague,
    answer: LeagueView,
  },
  'GET /leagues/:league': {
    access: 'anyone',
    summary: 'A league',
    description:
      'A private league answers 404, on every route, to all but its staff and players. Topic: `league:ID`.',
    answer: LeagueView,
  },
  'PATCH /leagues/:league': {
    access: 'person',
    summary: "Change a league's settings",
    description: "For the league's organisers.",
    body: LeagueChanges,
    answer: LeagueView,
  },
  'POST /leagues/:league/staff': {
    access: 'person',
    summary: 'Add an organiser or a moderator',
    description: "For the league's organisers.",
    body: NewStaff,
    answer: StaffAdded,
  },
  'DELETE /leagues/:league/staff/:person/:role': {
    access: 'person',
    summary: 'Take a role away',
    description: "For the league's organisers.",
    params: { role: StaffRole },
    answer: LeagueView,
  },
  'GET /leagues/:league/devices': {
    access: 'person',
    summary: "When the league's players signed in on a device",
    description: "For the league's staff.",
    query: PageQuery,
    answer: pageOf(DeviceNotice),
  },
} as const satisfies RouteGroup;

import { Ordinal } from '../common';
import {
  Arrangement,
  AttendanceAnswer,
  Availability,
  LeagueWeek,
  MyAvailability,
  NewThreadMessage,
  WeekQuery,
} from '../tournaments/arranging';
import type { RouteGroup } from './route';

export const arranging = {
  'GET /me/availability': {
    access: 'person',
    summary: 'When the caller is usually free to play',
    answer: MyAvailability,
  },
  'PUT /me/availability': {
    access: 'person',
    summary: 'Say when you are usually free, and when you are away',
    description:
      'It serves all your leagues. Others see only its time zone, and how many of a team are free.',
    body: Availability,
    answer: MyAvailability,
  },
  'GET /tournaments/:id/matches/:match/arrangement': {
    access: 'person',
    summary: "A match's suggested times, who can make it, and its thread",
    description: 'For its two teams and staff. Topics: `thread:ID_NUMBER`, and those of the match.',
    params: { match: Ordinal },
    answer: Arrangement,
  },
  'POST /tournaments/:id/matches/:match/messages': {
    access: 'person',
    summary: "Write in a match's thread",
    description: 'For its two teams and staff, but not for a spymaster during play.',
    params: { match: Ordinal },
    body: NewThreadMessage,
    answer: Arrangement,
  },
  'PUT /tournaments/:id/matches/:match/attendance': {
    access: 'person',
    summary: 'Say whether you can make a time',
    description: 'For the players of its two teams.',
    params: { match: Ordinal },
    body: AttendanceAnswer,
    answer: Arrangement,
  },
  'GET /leagues/:league/week': {
    access: 'person',
    summary: 'How far the open rounds have got, who is silent, and which decisions wait',
    description: "For the league's staff. Topic: `league:ID`.",
    query: WeekQuery,
    answer: LeagueWeek,
  },
} as const satisfies RouteGroup;

import { pageOf } from '../common';
import {
  NewGameReport,
  NewPersonReport,
  NewSanction,
  OwnConduct,
  PlayerFile,
  PlayerFileList,
  PlayerFileQuery,
  Report,
  ReportClosing,
  ReportQuery,
  ReportReceipt,
} from '../moderation/conduct';
import { ScopeQuery } from '../moderation/precedents';
import type { RouteGroup } from './route';

export const conduct = {
  'POST /games/:id/reports': {
    access: 'person',
    summary: 'Report a game, one of its people or a line of its chat',
    description: 'For anyone who may watch it. Each person can make 10 reports an hour.',
    body: NewGameReport,
    answer: ReportReceipt,
  },
  'POST /people/:id/reports': {
    access: 'person',
    summary: 'Report a person for something outside a game',
    body: NewPersonReport,
    answer: ReportReceipt,
  },
  'GET /reports': {
    access: 'person',
    summary: 'Reports, newest first',
    description: 'For staff, without the reports that they are party to. Topic: `reports`.',
    query: ReportQuery,
    answer: pageOf(Report),
  },
  'POST /reports/:id/outcome': {
    access: 'person',
    summary: 'Close a report, and tell its reporter the outcome',
    description: 'For staff who may read it.',
    body: ReportClosing,
  },
  'GET /player-files': {
    access: 'person',
    summary: "The first 20 of a league's people whose name matches, for staff who look for a file",
    description:
      'Its teams, pool and staff, and whoever was reported or sanctioned there. Never the caller or a teammate.',
    query: PlayerFileQuery,
    answer: PlayerFileList,
  },
  'GET /people/:id/file': {
    access: 'person',
    summary: "A player's reports, warnings, bans and invalid clues in a league, or in casual games",
    description: 'For its staff, but not for their own file or a teammate’s.',
    query: ScopeQuery,
    answer: PlayerFile,
  },
  'POST /people/:id/sanctions': {
    access: 'person',
    summary: 'Warn a person, or ban them from a league for a time',
    description: 'For staff who may read their file. Only an organiser can do it to other staff.',
    body: NewSanction,
  },
  'DELETE /sanctions/:id': {
    access: 'person',
    summary: 'Lift a ban or withdraw a warning. It stays in the file, marked as such',
    description: 'For staff who could have imposed it.',
  },
  'GET /me/conduct': {
    access: 'person',
    summary: 'Your warnings and bans, and what came of your reports',
    answer: OwnConduct,
  },
} as const satisfies RouteGroup;

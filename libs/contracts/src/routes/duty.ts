import { Ordinal } from '../common';
import { InLeague } from '../moderation/book';
import { DutyRoster, MatchDuty, NewDuty, TableDuty } from '../moderation/duty';
import { FiguresQuery, ModerationFigures } from '../moderation/figures';
import { ScopeQuery } from '../moderation/precedents';
import type { RouteGroup } from './route';

export const duty = {
  'GET /duty': {
    access: 'person',
    summary: 'Who is on duty in one league, or in each whose staff you are on',
    description: 'Topic: `duty:LEAGUE`.',
    query: ScopeQuery,
    answer: DutyRoster,
  },
  'PUT /duty': {
    access: 'person',
    summary: 'Go on duty, to be called first',
    description: 'For the staff of that league.',
    body: NewDuty,
  },
  'DELETE /duty': { access: 'person', summary: 'Go off duty', query: InLeague },
  'GET /games/:id/duty': {
    access: 'anyone',
    summary: 'Who is on duty for a league game, and who has been called to its challenge',
    description: 'Topic: `duty:LEAGUE`.',
    answer: TableDuty,
  },
  'GET /duty/tournaments/:id/matches/:match': {
    access: 'anyone',
    summary: 'Who has signed up to moderate a match, or is on duty now',
    description: 'Topic: `duty:LEAGUE`.',
    params: { match: Ordinal },
    answer: MatchDuty,
  },
  'PUT /duty/tournaments/:id/matches/:match': {
    access: 'person',
    summary: 'Sign up to moderate a match',
    description: 'For the staff of its league who are in neither team.',
    params: { match: Ordinal },
  },
  'DELETE /duty/tournaments/:id/matches/:match': {
    access: 'person',
    summary: 'Take back your sign-up for a match',
    params: { match: Ordinal },
  },
  'GET /moderation-figures': {
    access: 'person',
    summary: 'How long tables wait, what is overdue, and which rules are broken',
    description: 'For the organisers of that league.',
    query: FiguresQuery,
    answer: ModerationFigures,
  },
} as const satisfies RouteGroup;

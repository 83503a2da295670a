import { Ordinal } from '../common';
import { MatchSubstitutes, NewSubstituteRequest, SubstituteRequest } from '../tournaments/substitutes';
import type { RouteGroup } from './route';

export const substitutes = {
  'GET /tournaments/:id/matches/:match/substitutes': {
    access: 'anyone',
    summary: "A match's substitutes, and its requests for one",
    description: 'Topic: `league-details:ID`.',
    params: { match: Ordinal },
    answer: MatchSubstitutes,
  },
  'POST /tournaments/:id/matches/:match/substitutes': {
    access: 'person',
    summary: 'Ask the pool for a substitute',
    description: "For the match's captains. It works after the roster lock.",
    params: { match: Ordinal },
    body: NewSubstituteRequest,
    answer: SubstituteRequest,
  },
  'DELETE /tournaments/:id/substitutes/:request': {
    access: 'person',
    summary: 'Withdraw a request, and release its substitute',
    description: "For the team's captains and the league's organisers, until the substitute has played.",
  },
  'PUT /tournaments/:id/substitutes/:request/acceptance': {
    access: 'person',
    summary: 'Play this match as a substitute',
    description: 'For those in the pool. The first to accept plays, and the rest get `place-taken`.',
    answer: SubstituteRequest,
  },
  'DELETE /tournaments/:id/substitutes/:request/acceptance': {
    access: 'person',
    summary: 'Back out, which opens the request again',
    description: 'For its substitute, until they have played.',
  },
} as const satisfies RouteGroup;

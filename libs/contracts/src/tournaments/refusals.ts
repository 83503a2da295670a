/** Why a tournament can refuse a command, with the HTTP status. The detail is written for the case. */
export const TOURNAMENT_REFUSALS = {
  'no-such-match': 404,
  'already-started': 409,
  'tournament-over': 409,
  'out-of-order': 409,
  'results-missing': 409,
  'too-few-teams': 409,
  'match-not-set': 409,
  'match-under-way': 409,
  'no-such-proposal': 409,
  'offer-crossed': 409,
  'choice-needed': 409,
  'impossible-format': 422,
  'too-many-teams': 422,
  'not-entered': 422,
  'not-in-match': 422,
  'time-in-past': 422,
  'outside-window': 422,
  'invalid-result': 422,
  'reason-needed': 422,
} as const;

export type TournamentRefusalCode = keyof typeof TOURNAMENT_REFUSALS;

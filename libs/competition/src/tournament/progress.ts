import { awaitsNewTime } from './deadlines';
import { isStalled, resultOf } from './result';
import {
  hasWithdrawn,
  isPublished,
  type Match,
  matchesOf,
  pairsEachRound,
  planOf,
  stageOf,
  type Tournament,
} from './state';

export const activeEntrants = (tournament: Tournament, stage: number) =>
  stageOf(tournament, stage).seeds.filter((team) => !hasWithdrawn(tournament, team));

export const publishedRounds = (tournament: Tournament, stage: number) =>
  stageOf(tournament, stage).rounds.filter(({ publishedAt }) => publishedAt !== null).length;

export const unfinishedMatches = (tournament: Tournament, stage: number) =>
  matchesOf(tournament, stage).filter((match) => !resultOf(tournament, match));

export const needsOrganiser = (tournament: Tournament, match: Match) =>
  !tournament.cancelled &&
  (match.hold?.awaitsChoice === true || isStalled(tournament, match) || awaitsNewTime(tournament, match));

/** A round that is paired but not published. Only organisers see it. */
export const isDraft = (tournament: Tournament, match: Match) =>
  pairsEachRound(planOf(tournament, match.stage)) && !isPublished(tournament, match);

export const hasDraft = (tournament: Tournament) => {
  const last = tournament.matches.at(-1);
  return last !== undefined && isDraft(tournament, last);
};

export function isStageOver(tournament: Tournament, stage: number): boolean {
  const plan = planOf(tournament, stage);
  if (pairsEachRound(plan) && publishedRounds(tournament, stage) < plan.rounds) return false;
  return unfinishedMatches(tournament, stage).length === 0;
}

export function statusOf(tournament: Tournament): 'upcoming' | 'running' | 'finished' | 'cancelled' {
  const { cancelled, stages, plan } = tournament;
  if (cancelled) return 'cancelled';
  if (stages.length === 0) return 'upcoming';
  return stages.length === plan.stages.length && isStageOver(tournament, stages.length)
    ? 'finished'
    : 'running';
}

export type NextStep =
  | { step: 'start-stage'; stage: number }
  | { step: 'pair-round' | 'publish-round'; stage: number; round: number }
  | { step: 'await-results' | 'too-few-teams'; stage: number }
  | { step: 'none' };

/** What the organiser does next. A round robin's or a bracket's rounds may be published ahead of results. */
export function nextStep(tournament: Tournament): NextStep {
  const status = statusOf(tournament);
  if (status === 'finished' || status === 'cancelled') return { step: 'none' };
  const stage = tournament.stages.length;
  if (stage === 0 || isStageOver(tournament, stage)) return { step: 'start-stage', stage: stage + 1 };

  const round = publishedRounds(tournament, stage) + 1;
  const unfinished = unfinishedMatches(tournament, stage);
  if (unfinished.some((match) => match.round >= round)) return { step: 'publish-round', stage, round };
  if (unfinished.length > 0) return { step: 'await-results', stage };
  return activeEntrants(tournament, stage).length < 2
    ? { step: 'too-few-teams', stage }
    : { step: 'pair-round', stage, round };
}

import { isSide } from '../side';
import { hasBegun, resultOf } from './result';
import {
  hasWithdrawn,
  isPublished,
  type Match,
  matchesOf,
  openGameOf,
  pairsEachRound,
  planOf,
  roundOf,
  stageOf,
  type Tournament,
} from './state';

const MINUTE = 60_000;

export const activeEntrants = (tournament: Tournament, stage: number) =>
  stageOf(tournament, stage).seeds.filter((team) => !hasWithdrawn(tournament, team));

export const publishedRounds = (tournament: Tournament, stage: number) =>
  stageOf(tournament, stage).rounds.filter(({ publishedAt }) => publishedAt !== null).length;

export const unfinishedMatches = (tournament: Tournament, stage: number) =>
  matchesOf(tournament, stage).filter((match) => !resultOf(tournament, match));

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

export const scheduledTime = (tournament: Tournament, match: Match) =>
  match.startsAt ?? roundOf(tournament, match).startsAt;

export interface Deadlines {
  /** A team that isn't ready by then forfeits. */
  forfeitAt: number | null;
  timeCapAt: number | null;
}

/** Both run from the match's time, or from when its game was dealt if that was later. */
export function deadlinesOf(tournament: Tournament, match: Match): Deadlines {
  const open = openGameOf(match);
  if (!open || match.timeCalled || !isSide(match.home)) return { forfeitAt: null, timeCapAt: null };

  // A void or abandoned game starts the clock afresh: its replacement may be dealt days later.
  const restart = match.games.findLastIndex(({ outcome }) => outcome && outcome.kind !== 'won') + 1;
  const dealtAt = Math.max(match.games[restart]?.orderedAt ?? 0, match.corrections.at(-1)?.at ?? 0);
  const due = Math.max(scheduledTime(tournament, match) ?? 0, dealtAt);
  const after = (minutes: number | null) => (minutes === null ? null : due + Math.round(minutes * MINUTE));
  const { graceMinutes, timeCapMinutes } = tournament.plan;
  return {
    forfeitAt: hasBegun(match) ? null : after(graceMinutes ?? timeCapMinutes),
    timeCapAt: after(timeCapMinutes),
  };
}

export function nextDeadline(tournament: Tournament, matches = tournament.matches): number | null {
  const times = matches
    .flatMap((match) => Object.values({ ...deadlinesOf(tournament, match) }))
    .filter((time) => time !== null);
  return times.length === 0 ? null : Math.min(...times);
}

import type { Message } from '@tradecraft/contracts';
import { qualifiersOf } from '../standings/qualifiers';
import { startProblem } from './decide-rounds';
import { type NextStep, nextStep, unfinishedMatches } from './progress';
import { isProvisional } from './result';
import { plannedTime, timeToDraw } from './round-times';
import { isTable, type Match, pairsEachRound, planOf, stageOf, type Tournament } from './state';

type Step = Exclude<NextStep, { step: 'none' | 'await-results' | 'too-few-teams' }>;

export type AutomaticStep = Step & {
  /** When it is taken, unless something holds it up. Null while it waits for results. */
  dueAt: number | null;
  /** The matches whose disputes could change who meets whom, and so hold it up. */
  disputed: number[];
  /** Why the stage can't start as it is planned. */
  problem?: Message;
};

export const isDisputed = (match: Match) => isProvisional(match) || match.hold?.awaitsChoice === true;

function disputesBefore(tournament: Tournament, next: Step): number[] {
  const round = 'round' in next ? next.round : 1;
  const plan = planOf(tournament, next.stage);
  const isFixed = isTable(plan) && !pairsEachRound(plan);
  const bears = (match: Match) =>
    round === 1 ? match.stage < next.stage : !isFixed && match.stage === next.stage && match.round < round;
  return tournament.matches.filter((match) => isDisputed(match) && bears(match)).map(({ number }) => number);
}

/** A round with a window opens at its time. Any other follows the round before it, or comes at its time if that is sooner. */
function roundDueAt(tournament: Tournament, stage: number, round: number): number | null {
  const time = stageOf(tournament, stage).rounds[round - 1]?.startsAt ?? timeToDraw(tournament, stage, round);
  if (time !== null && planOf(tournament, stage).schedule?.windowMinutes) return time;
  return unfinishedMatches(tournament, stage).some((match) => match.round < round) ? time : 0;
}

/** What a tournament with `autoPublish` does next by itself. One with no set times waits to be started. */
export function automaticStep(tournament: Tournament): AutomaticStep | undefined {
  if (!tournament.plan.autoPublish) return undefined;
  const next = nextStep(tournament);
  if ('round' in next)
    return {
      ...next,
      dueAt: roundDueAt(tournament, next.stage, next.round),
      disputed: disputesBefore(tournament, next),
    };
  if (next.step !== 'start-stage') return undefined;

  const { plan, entrants } = tournament;
  const dueAt = next.stage === 1 ? plannedTime(tournament, 1, 1) : 0;
  if (dueAt === null) return undefined;
  const teams =
    next.stage === 1
      ? entrants.filter(({ checkedIn }) => checkedIn || !plan.checkIn)
      : qualifiersOf(tournament, next.stage - 1);
  const problem = startProblem(tournament, next.stage, teams.length);
  return { ...next, dueAt, disputed: disputesBefore(tournament, next), problem };
}

/** When the next step is taken, or null if no passing of time brings it. */
export function automaticAt(tournament: Tournament): number | null {
  const step = automaticStep(tournament);
  return step && !step.problem && step.disputed.length === 0 ? step.dueAt : null;
}

export const isDueByItself = (tournament: Tournament, step: string, now: number) =>
  (automaticAt(tournament) ?? Infinity) <= now && nextStep(tournament).step === step;

import { type Message, message } from '@tradecraft/contracts';
import { formatOf } from '../formats';
import { afterBreaks, closingTime, localTime, roundTime } from '../schedule';
import { NOBODY } from '../side';
import { scheduledTime } from './deadlines';
import type { TournamentEvent } from './events';
import { enteringAfter } from './plan-check';
import { isStageOver } from './progress';
import { hasBegun, resultOf } from './result';
import { matchesOf, pairsEachRound, planOf, stageOf, type Tournament } from './state';
import { stageName } from './titles';

export function plannedTime(tournament: Tournament, stage: number, round: number): number | null {
  const { schedule } = planOf(tournament, stage);
  if (!schedule) return null;
  const { plan, timeZone } = tournament;
  // A break that is over before the tournament begins moves nothing.
  const opening = plan.stages.find((one) => one.schedule)?.schedule ?? schedule;
  const breaks = plan.breaks?.filter(({ until }) => until > opening.firstRound) ?? [];
  return afterBreaks(roundTime(schedule, timeZone, round), breaks, timeZone);
}

/** A time that was set by hand outlasts a new draft or a new draw of its round. */
export const timeToDraw = (tournament: Tournament, stage: number, round: number) =>
  tournament.stages[stage - 1]?.setByHand[round] ?? plannedTime(tournament, stage, round);

export const fixturesIn = (tournament: Tournament, stage: number, round: number) =>
  matchesOf(tournament, stage, round).filter(({ home, away }) => home !== NOBODY && away !== NOBODY);

/** The round's matches that have begun stay where they are. */
export function roundMoved(
  tournament: Tournament,
  move: { stage: number; round: number; startsAt: number | null; byHand: boolean },
): TournamentEvent {
  const kept = matchesOf(tournament, move.stage, move.round).flatMap((match) => {
    const at = scheduledTime(tournament, match) ?? match.games[0]?.orderedAt;
    return hasBegun(match) && at !== undefined ? [{ match: match.number, at }] : [];
  });
  return { type: 'round-moved', ...move, kept };
}

export interface RoundChange {
  stage: number;
  round: number;
  before: number | null;
  /** The time that the new plan has for it. */
  planned: number | null;
  /** Why it stays all the same. `announced`: it is published, and the plan has no time to come for it. */
  kept?: 'set-by-hand' | 'begun' | 'announced';
  /** Its matches that stay when it moves: they have begun, or have a time of their own. */
  keptMatches: number[];
}

/** The drawn rounds to which the plan of `after` gives another time than that of `before` did. */
export function roundChanges(before: Tournament, after: Tournament, now: number): RoundChange[] {
  return after.stages.flatMap(({ rounds, setByHand }, index) =>
    rounds.flatMap(({ startsAt, publishedAt }, at): RoundChange[] => {
      const [stage, round] = [index + 1, at + 1];
      const planned = plannedTime(after, stage, round);
      if (planned === startsAt || planned === plannedTime(before, stage, round)) return [];

      const matches = fixturesIn(after, stage, round);
      const isPlayed = matches.some(hasBegun) || (publishedAt !== null && (startsAt ?? 0) <= now);
      const isAnnounced = publishedAt !== null && (startsAt ?? 0) > now;
      const reasons = {
        'set-by-hand': setByHand[round] === startsAt,
        begun: isPlayed && matches.every((match) => hasBegun(match) || resultOf(after, match)),
        announced: isAnnounced && (planned ?? 0) < now,
      };
      const kept = (['set-by-hand', 'begun', 'announced'] as const).find((reason) => reasons[reason]);
      const keptMatches = matches.filter((match) => hasBegun(match) || match.startsAt !== null);
      return [
        {
          stage,
          round,
          before: startsAt,
          planned,
          kept,
          keptMatches: keptMatches.map(({ number }) => number),
        },
      ];
    }),
  );
}

function lastRoundTime(tournament: Tournament, stage: number, entrants: number): number {
  const plan = planOf(tournament, stage);
  const drawn = stage <= tournament.stages.length ? stageOf(tournament, stage).rounds : [];
  const rounds =
    drawn.length > 0 && !pairsEachRound(plan) ? drawn.length : formatOf(plan).rounds(plan, entrants);
  const planned = rounds > drawn.length ? plannedTime(tournament, stage, rounds) : null;
  return Math.max(planned ?? -Infinity, ...drawn.map(({ startsAt }) => startsAt ?? -Infinity));
}

/** Why the stages can't be played at their times, if so: each starts after the last round of those before it. */
export function orderProblem(
  tournament: Tournament,
  entrants = tournament.entrants.length,
): Message | undefined {
  const { plan, stages, timeZone } = tournament;
  if (!plan.stages.slice(1).some(({ schedule }) => schedule)) return undefined;
  let latest = { at: -Infinity, stage: 0, isClosing: false };
  let entering = entrants;
  for (const [index, stagePlan] of plan.stages.entries()) {
    const stage = index + 1;
    const first = stage > stages.length ? plannedTime(tournament, stage, 1) : null;
    if (first !== null && (latest.isClosing ? first < latest.at : first <= latest.at)) {
      return message('competition.plan.startsTooEarly', {
        stage: stageName(tournament, stage),
        before: stageName(tournament, latest.stage),
        time: localTime(latest.at, timeZone),
      });
    }
    const isOver = stage < stages.length || (stage === stages.length && isStageOver(tournament, stage));
    const last = isOver ? -Infinity : lastRoundTime(tournament, stage, entering);
    const window = last > -Infinity ? stagePlan.schedule?.windowMinutes : undefined;
    const at = window ? closingTime(last, window, timeZone) : last;
    if (at > latest.at) latest = { at, stage, isClosing: window !== undefined };
    entering = enteringAfter(stagePlan);
  }
  return undefined;
}

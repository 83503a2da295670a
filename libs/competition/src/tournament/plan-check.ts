import {
  type Break,
  FORMAT_INFO,
  message,
  type Message,
  type StagePlan,
  type TournamentPlan,
} from '@tradecraft/contracts';
import { formatOf } from '../formats';
import { isLocalTime, minutesBetweenRounds } from '../schedule';
import { isTable, pairsEachRound } from './state';

const groupsIn = (stage: StagePlan) => ('groups' in stage ? stage.groups : 1);

export const enteringAfter = (stage: StagePlan) =>
  isTable(stage) ? (stage.advance ?? 0) * groupsIn(stage) : 0;

function shapeProblem(stage: StagePlan, isLast: boolean): Message | undefined {
  const { schedule, bestOf } = stage;
  if (schedule && !isLocalTime(schedule.firstRound)) {
    return message('competition.plan.notATime', { time: schedule.firstRound });
  }
  const needsResults = !isTable(stage) || pairsEachRound(stage);
  if (schedule && needsResults && (schedule.windowMinutes ?? 0) > minutesBetweenRounds(schedule))
    return message('competition.plan.windowsOverlap');
  if (isTable(stage)) {
    if (stage.scoring.win <= stage.scoring.loss) return message('competition.plan.winNotWorthMore');
    return isLast || stage.advance ? undefined : message('competition.plan.advanceMissing');
  }
  if (!isLast) return message('competition.plan.bracketNotLast');
  return bestOf % 2 === 0 ? message('competition.plan.bracketDrawn', { bestOf }) : undefined;
}

function sizeProblem(stage: StagePlan, entrants: number, advance: number): Message | undefined {
  if (entrants < 2) return message('competition.plan.tooFewTeams', { teams: entrants });
  const teams = Math.floor(entrants / groupsIn(stage));
  return (
    formatOf(stage).check?.(stage, entrants) ??
    (advance > teams ? message('competition.plan.advanceTooMany', { advance, teams }) : undefined)
  );
}

function breakProblem({ from, until }: Break): Message | undefined {
  const time = [from, until].find((one) => !isLocalTime(one));
  if (time) return message('competition.plan.notATime', { time });
  return until <= from
    ? message('competition.plan.breakBackwards', { from: from.replace('T', ' ') })
    : undefined;
}

/** Why the plan can't be played, if so. With `entrants`, also whether that many can play it from `firstStage` on. */
export function planProblem(
  { stages, breaks = [] }: TournamentPlan,
  entrants?: number,
  firstStage = 1,
): Message | undefined {
  if (stages.length > 1 && stages.some(({ format }) => FORMAT_INFO[format].entrant === 'person'))
    return message('refusal.nights.mixerAlone');

  let entering = entrants;
  for (const [index, stage] of stages.entries()) {
    if (index + 1 < firstStage) continue;
    const isLast = index === stages.length - 1;
    const advance = !isLast && isTable(stage) ? (stage.advance ?? 0) : 0;
    const problem =
      shapeProblem(stage, isLast) ??
      (entering === undefined ? undefined : sizeProblem(stage, entering, advance));
    if (problem) {
      if (stage.name) return message('competition.plan.inNamedStage', { name: stage.name, problem });
      return stages.length > 1
        ? message('competition.plan.inStage', { stage: index + 1, problem })
        : message('competition.plan.inOnlyStage', { problem });
    }
    if (entering !== undefined) entering = enteringAfter(stage);
  }
  return breaks.map(breakProblem).find(Boolean);
}

import {
  DAY_MS,
  FORMAT_INFO,
  MINUTE_MS,
  type Schedule,
  type StagePlan,
  WEEK_MS,
} from '@tradecraft/contracts';
import { wallClock } from '../../leagues/shared/times';
import { fieldsOf, roundsOf } from './plans';

const UNIT_MS = { minutes: MINUTE_MS, days: DAY_MS, weeks: WEEK_MS };

/** Counts on the wall clock, as a schedule's days and weeks do. */
export function later(
  time: string,
  { every, unit }: Pick<Schedule, 'every' | 'unit'>,
  rounds: number,
): string {
  const date = new Date(Date.parse(`${time}Z`) + rounds * every * UNIT_MS[unit]);
  // A field that is half typed gives no date.
  return Number.isNaN(date.getTime()) ? '' : date.toISOString().slice(0, 16);
}

interface Surroundings {
  teams: number;
  timeZone: string;
  now: number;
  stagesBegun: number;
  /** The latest time of a round that is drawn, which may have been moved by hand. */
  drawnUntil?: number;
}

/** The times that the last of these stages starts from: one round after the stages before it, at their pace. */
export function firstSchedule(
  stages: StagePlan[],
  { teams, timeZone, now, stagesBegun, drawnUntil }: Surroundings,
): Schedule {
  const fields = fieldsOf(stages, teams);
  const earlier = stages.slice(0, -1).flatMap(({ schedule }, index) => {
    const stage = stages[index];
    if (!stage || !schedule?.firstRound) return [];
    return [
      { ...schedule, firstRound: later(schedule.firstRound, schedule, roundsOf(stage, fields[index] ?? 0)) },
    ];
  });
  const isQuick = stages.slice(-1).some(({ format }) => FORMAT_INFO[format].pairsEachRound);
  const pace =
    earlier.at(-1) ??
    (isQuick ? ({ every: 40, unit: 'minutes' } as const) : ({ every: 1, unit: 'weeks' } as const));

  const ends = earlier.map(({ firstRound }) => firstRound);
  if (drawnUntil && stages.length > stagesBegun) ends.push(later(wallClock(drawnUntil, timeZone), pace, 1));
  const following = ends
    .filter((time) => time > wallClock(now, timeZone))
    .sort()
    .at(-1);
  const tomorrowEvening = wallClock(now + UNIT_MS.days, timeZone).replace(/T.*/, 'T19:30');
  return { ...pace, firstRound: following ?? tomorrowEvening };
}

/** A later stage that starts when it was suggested to goes on following the stages before it, as they change. */
export function withFollowers(
  before: StagePlan[],
  after: StagePlan[],
  surroundings: Surroundings,
): StagePlan[] {
  const suggested = (stages: StagePlan[]) => firstSchedule(stages, surroundings).firstRound;
  const stages: StagePlan[] = [];
  for (const [index, stage] of after.entries()) {
    const { schedule } = stage;
    const follows =
      index >= Math.max(1, surroundings.stagesBegun) &&
      stage === before[index] &&
      schedule?.firstRound === suggested(before.slice(0, index + 1));
    stages.push(
      follows ? { ...stage, schedule: { ...schedule, firstRound: suggested([...stages, stage]) } } : stage,
    );
  }
  return stages;
}

import {
  FORMAT_INFO,
  MINUTE_MS,
  type Schedule,
  type TeamFormat,
  type TournamentPlanInput,
} from '@tradecraft/contracts';
import type { Random } from '@tradecraft/words';

type Stage = TournamentPlanInput['stages'][number];

export const pick = <Item>(random: Random, items: readonly Item[]) => items[random(items.length || 1)];

export const hourlyFrom = (minute: number, windowMinutes?: number): Schedule => ({
  firstRound: new Date(minute * MINUTE_MS).toISOString().slice(0, 16),
  every: 60,
  unit: 'minutes',
  windowMinutes,
});

export const WINDOWS = [undefined, undefined, 40, 60];

function stageOf(format: TeamFormat, teams: number, random: Random): Stage {
  const bestOf = pick(random, FORMAT_INFO[format].layout === 'table' ? [1, 2, 3] : [1, 3]);
  switch (format) {
    case 'round-robin':
      return { format, bestOf, groups: teams > 5 ? 2 : 1, legs: teams < 4 && random(2) ? 2 : 1 };
    case 'swiss':
      return { format, bestOf, rounds: 1 + random(Math.min(3, teams - 1)) };
    case 'single-elimination':
      return { format, bestOf, thirdPlace: teams > 3 && random(2) === 0 };
    case 'double-elimination':
      return { format, bestOf, replayFinal: random(2) === 0 };
  }
}

function stagesOf(format: TeamFormat, teams: number, hasGroups: boolean, random: Random): Stage[] {
  if (!hasGroups) return [stageOf(format, teams, random)];
  const first = stageOf(random(2) ? 'swiss' : 'round-robin', teams, random);
  const through = 2 * ('groups' in first ? (first.groups ?? 1) : 1);
  return [{ ...first, advance: 2 } as Stage, stageOf(format, through, random)];
}

/** A tournament that ends in `format`. With `hasGroups`, a table comes first. */
export function planOf(
  format: TeamFormat,
  teams: number,
  hasGroups: boolean,
  random: Random,
): TournamentPlanInput {
  const isScheduled = random(3) > 0;
  const window = pick(random, WINDOWS);
  return {
    stages: stagesOf(format, teams, hasGroups, random).map((stage, index) =>
      isScheduled ? { ...stage, schedule: hourlyFrom(20 + 600 * index, window) } : stage,
    ),
    graceMinutes: pick(random, [10, 10, 10, null]),
    timeCapMinutes: pick(random, [null, null, 30, 30, 5]),
    autoPublish: random(3) === 0,
  };
}

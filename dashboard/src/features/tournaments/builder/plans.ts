import {
  MINUTES_A_DAY,
  type Schedule,
  type StagePlan,
  type TeamFormat,
  type TournamentPlan,
} from '@tradecraft/contracts';
import { serverNow } from '../../../api';
import { t } from '../../../i18n';
import { wallClock } from '../../leagues/shared/times';

const SCORING = { win: 1, draw: 0.5, loss: 0, forfeit: 0 };
const IDEAL_GROUP = 6;
const MOST_PLAY_OFF_TEAMS = 8;

/** Enough to leave one unbeaten team. */
const roundsToSift = (teams: number) => Math.ceil(Math.log2(Math.max(teams, 2)));

export function newStage(format: TeamFormat, teams: number): StagePlan {
  switch (format) {
    case 'round-robin':
      return {
        format,
        bestOf: 1,
        groups: 1,
        legs: 1,
        scoring: { ...SCORING, bye: 0 },
        tieBreaks: ['head-to-head', 'game-difference', 'agent-margin', 'sonneborn-berger'],
      };
    case 'swiss':
      return {
        format,
        bestOf: 1,
        rounds: teams < 2 ? 4 : roundsToSift(teams),
        scoring: SCORING,
        tieBreaks: ['buchholz', 'sonneborn-berger', 'head-to-head', 'agent-margin'],
      };
    case 'single-elimination':
      return { format, bestOf: 1, thirdPlace: false };
    case 'double-elimination':
      return { format, bestOf: 1, replayFinal: true };
  }
}

export const PRESETS = ['swiss', 'season', 'knockout'] as const;
export type Preset = (typeof PRESETS)[number];

/** A round a week from Monday morning, leaving at least two days to get ready. */
function weeklyFrom(weeks: number, timeZone?: string): Schedule {
  const day = new Date(`${wallClock(serverNow(), timeZone).slice(0, 10)}T09:00Z`);
  day.setUTCDate(day.getUTCDate() + 2 + ((13 - day.getUTCDay()) % 7) + 7 * weeks);
  return {
    firstRound: day.toISOString().slice(0, 16),
    every: 1,
    unit: 'weeks',
    windowMinutes: 7 * MINUTES_A_DAY,
  };
}

export function presetPlan(
  preset: Preset,
  teams: number,
  timeZone?: string,
  groups = Math.max(1, Math.round(teams / IDEAL_GROUP)),
): TournamentPlan {
  const plan = { seeding: 'rating', checkIn: false, graceMinutes: null, timeCapMinutes: null } as const;
  const bracket = newStage('single-elimination', teams);
  const advance =
    teams < 2 * IDEAL_GROUP - 3 ? 2 : Math.max(2, Math.floor(MOST_PLAY_OFF_TEAMS / groups / 2) * 2);
  if (preset !== 'season')
    return { ...plan, forbiddenPairs: [], stages: [preset === 'swiss' ? newStage('swiss', teams) : bracket] };

  const table = {
    ...newStage('round-robin', teams),
    groups,
    advance,
    schedule: weeklyFrom(0, timeZone),
  } as StagePlan;
  const playOffs = { ...bracket, bestOf: 3, schedule: weeklyFrom(roundsOf(table, teams), timeZone) };
  return { ...plan, forbiddenPairs: [], graceMinutes: 15, autoPublish: true, stages: [table, playOffs] };
}

/** How many teams each stage starts with. */
export function fieldsOf(stages: StagePlan[], teams: number): number[] {
  const goingOn = (stage: StagePlan) =>
    'scoring' in stage ? (stage.advance ?? 0) * ('groups' in stage ? stage.groups : 1) : 1;
  return [teams, ...stages.slice(0, -1).map(goingOn)];
}

/** At most: a grand final may not need its replay. */
export function roundsOf(stage: StagePlan, teams: number): number {
  switch (stage.format) {
    case 'round-robin': {
      const largest = Math.max(2, Math.ceil(teams / stage.groups));
      return (largest - 1 + (largest % 2)) * stage.legs;
    }
    case 'mixer':
    case 'swiss':
      return stage.rounds;
    case 'single-elimination':
      return roundsToSift(teams);
    case 'double-elimination':
      return 2 * roundsToSift(teams) + Number(stage.replayFinal);
  }
}

function shapeOf(stage: StagePlan, teams: number): string {
  const rounds = roundsOf(stage, teams);
  const byes = 2 ** roundsToSift(teams) - teams;
  switch (stage.format) {
    case 'round-robin': {
      const { groups } = stage;
      const [least, most] = [Math.floor(teams / groups), Math.ceil(teams / groups)];
      if (groups === 1) return t('builder.outlook.rounds', { teams, rounds });
      return t(least === most ? 'builder.outlook.evenGroups' : 'builder.outlook.unevenGroups', {
        teams,
        groups,
        least,
        most,
        rounds,
      });
    }
    case 'mixer':
      return t('term.format.mixer.text');
    case 'swiss':
      return t(teams % 2 === 1 ? 'builder.outlook.roundsWithBye' : 'builder.outlook.rounds', {
        teams,
        rounds,
      });
    case 'single-elimination':
      return t('builder.outlook.bracket', { teams, rounds, byes });
    case 'double-elimination':
      return t('builder.outlook.twoBrackets', { teams, byes });
  }
}

/** For each stage, such as "24 teams in 4 groups of 6 play 5 rounds. 8 go on to the next stage." */
export function outlooksOf(stages: StagePlan[], teams: number): string[] {
  const fields = fieldsOf(stages, teams);
  return stages.map((stage, index) => {
    const [field = 0, goingOn] = fields.slice(index);
    if (field < 2) return '';
    const shape = shapeOf(stage, field);
    return goingOn ? t('builder.outlook.goingOn', { shape, count: goingOn }) : shape;
  });
}

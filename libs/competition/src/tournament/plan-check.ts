import { LEAGUE_LIMITS, type StagePlan, type TournamentPlan } from '@tradecraft/contracts';
import { isLocalTime } from '../schedule';
import { isTable } from './state';

const groupsIn = (stage: StagePlan) => (stage.format === 'round-robin' ? stage.groups : 1);

function shapeProblem(stage: StagePlan, isLast: boolean): string | undefined {
  if (stage.schedule && !isLocalTime(stage.schedule.firstRound)) {
    return `${stage.schedule.firstRound} is not a date and time.`;
  }
  if (isTable(stage)) {
    if (stage.scoring.win <= stage.scoring.loss) return 'a win must be worth more than a loss.';
    return isLast || stage.advance ? undefined : 'say how many teams go on to the next stage.';
  }
  if (!isLast) return 'a bracket ends with one team, so it must be the last stage.';
  return stage.bestOf % 2 === 0
    ? `a bracket needs a winner, and best of ${stage.bestOf} can be drawn.`
    : undefined;
}

function sizeProblem(stage: StagePlan, teams: number, isLast: boolean): string | undefined {
  if (teams < 2) return `it needs at least 2 teams, and would have ${teams}.`;
  const smallestGroup = Math.floor(teams / groupsIn(stage));
  if (stage.format === 'round-robin') {
    if (smallestGroup < 2)
      return `${stage.groups} groups need at least ${2 * stage.groups} teams, not ${teams}.`;
    const matches = (stage.legs * teams * (Math.ceil(teams / stage.groups) - 1)) / 2;
    if (matches > LEAGUE_LIMITS.matchesInStage) {
      return `it would have more than ${LEAGUE_LIMITS.matchesInStage} matches. Use more groups, or a Swiss.`;
    }
  }
  const mostRounds = teams - 1 + (teams % 2);
  if (stage.format === 'swiss' && stage.rounds > mostRounds) {
    return `${teams} teams can play at most ${mostRounds} rounds without a rematch, not ${stage.rounds}.`;
  }
  if (stage.format === 'single-elimination' && stage.thirdPlace && teams < 4) {
    return `a third-place match needs at least 4 teams, not ${teams}.`;
  }
  if (!isLast && isTable(stage) && (stage.advance ?? 0) > smallestGroup) {
    return `${stage.advance} teams can't go on from a table of ${smallestGroup}.`;
  }
  return undefined;
}

/** Why the plan can't be played, if so. With `teams`, also whether that many can play it from `firstStage` on. */
export function planProblem({ stages }: TournamentPlan, teams?: number, firstStage = 1): string | undefined {
  let entering = teams;
  for (const [index, stage] of stages.entries()) {
    if (index + 1 < firstStage) continue;
    const isLast = index === stages.length - 1;
    const problem =
      shapeProblem(stage, isLast) ??
      (entering === undefined ? undefined : sizeProblem(stage, entering, isLast));
    if (problem)
      return `${stage.name ?? (stages.length > 1 ? `Stage ${index + 1}` : 'This format')} can't be played: ${problem}`;
    if (entering !== undefined && isTable(stage)) entering = (stage.advance ?? 0) * groupsIn(stage);
  }
  return undefined;
}

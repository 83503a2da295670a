import { isStageOver } from '../tournament/progress';
import { entrantOf, isTable, planOf, stageOf, type Tournament } from '../tournament/state';
import { rankBracket } from './bracket-places';
import { recordsOf } from './record';
import type { StandingsRow } from './row';
import { rankTable } from './table';

const ONE_FOR_A_WIN = { win: 1, draw: 0, loss: 0, forfeit: 0 };

/** A stage's tables, one for each group, from the latest results. */
export function standingsOf(tournament: Tournament, stage: number): StandingsRow[][] {
  const plan = planOf(tournament, stage);
  const isOver = isStageOver(tournament, stage);
  const records = recordsOf(tournament, stage, isTable(plan) ? plan.scoring : ONE_FOR_A_WIN, isOver);
  if (!isTable(plan)) return [rankBracket(tournament, stage, records)];

  const { seeds, groups } = stageOf(tournament, stage);
  const table = { records, byeIsOpponent: plan.format === 'swiss' };
  const isInTable = (team: string) => {
    const withdrawal = entrantOf(tournament, team)?.withdrawal;
    return !(withdrawal?.struck && withdrawal.stage === stage);
  };
  return groups.map((teams) =>
    rankTable(teams.filter(isInTable), plan.tieBreaks, table, (team) => seeds.indexOf(team) + 1),
  );
}

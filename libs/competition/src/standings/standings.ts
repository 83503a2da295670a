import type { EntrantId } from '../side';
import { entrantOf, stageOf, type TablePlan, type Tournament } from '../tournament/state';
import { recordsOf } from './record';
import type { StandingsRow } from './row';
import { rankTable } from './table';
import type { Table } from './tie-breaks';

/** Ranks each group of a stage by points. An entrant whose results were struck has no row. */
export function rankTables(
  { scoring, tieBreaks }: TablePlan,
  tournament: Tournament,
  stage: number,
  { byeIsOpponent }: Pick<Table, 'byeIsOpponent'>,
): StandingsRow[][] {
  const { seeds, groups } = stageOf(tournament, stage);
  const table = { records: recordsOf(tournament, stage, scoring), byeIsOpponent };
  const isInTable = (entrant: EntrantId) => {
    const withdrawal = entrantOf(tournament, entrant)?.withdrawal;
    return !(withdrawal?.struck && withdrawal.stage === stage);
  };
  return groups.map((group) =>
    rankTable(group.filter(isInTable), tieBreaks, table, (entrant) => seeds.indexOf(entrant) + 1),
  );
}

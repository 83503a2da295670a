import {
  type EntrantId,
  groupName,
  qualifiersOf,
  stageOf,
  standingsOf,
  type StandingsRow,
  type Tournament,
} from '@tradecraft/competition';
import type { Message } from '@tradecraft/contracts';

export interface SheetStandings {
  groups: { name: Message; rows: StandingsRow[]; struck: EntrantId[] }[];
  /** Those who go on to the next stage, as things stand. */
  advancing: readonly EntrantId[];
}

export function writeStandings(tournament: Tournament, stage: number): SheetStandings {
  const tables = standingsOf(tournament, stage);
  return {
    groups: tables.map((rows, index) => {
      const inTable = new Set(rows.map(({ entrant }) => entrant));
      const drawn = stageOf(tournament, stage).groups[index] ?? [];
      return {
        name: groupName(tournament, stage, index + 1),
        rows,
        struck: drawn.filter((id) => !inTable.has(id)),
      };
    }),
    advancing: tournament.stages[stage]?.seeds ?? qualifiersOf(tournament, stage, tables),
  };
}

export const rowOf = (standings: SheetStandings | undefined, team: string): StandingsRow | undefined =>
  standings?.groups.flatMap(({ rows }) => rows).find(({ entrant }) => entrant === team);

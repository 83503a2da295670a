import type { TieBreak } from '@tradecraft/contracts';
import type { EntrantId } from '../side';
import { type Lead, type StandingsRow, totalsOf } from './row';
import { figureOf, headToHead, type Table } from './tie-breaks';

type Criterion = 'points' | TieBreak | 'seed';

/** Ranks `entrants`, which are in order of seed: by points, then each tie-break in turn, and last by seed. */
export function rankTable(
  entrants: readonly EntrantId[],
  tieBreaks: readonly TieBreak[],
  table: Table,
  seedOf: (entrant: EntrantId) => number,
): StandingsRow[] {
  function valuesBy(criterion: Criterion, rows: StandingsRow[]): number[] {
    if (criterion === 'points') return rows.map(({ points }) => points);
    if (criterion === 'seed') return rows.map(({ entrant }) => seedOf(entrant));
    const column = tieBreaks.indexOf(criterion);
    if (criterion === 'head-to-head') {
      const figures = headToHead(
        rows.map(({ entrant }) => entrant),
        table,
      );
      // The table shows the first mini-league. A later one among fewer entrants shows in the row's lead.
      rows.forEach((row, i) => {
        if (figures?.[i] && row.figures[column]?.value === null) row.figures[column] = figures[i];
      });
      return rows.map((_, i) => figures?.[i]?.value ?? 0);
    }
    return rows.map(({ figures }) => figures[column]?.value ?? 0);
  }

  function order(rows: StandingsRow[], criteria: readonly Criterion[]): StandingsRow[] {
    const [by, ...later] = criteria;
    if (!by || rows.length < 2) return rows;
    const values = valuesBy(by, rows);
    const levels = [...new Set(values)].sort((a, b) => (by === 'seed' ? a - b : b - a));
    // Entrants that a mini-league leaves level play a smaller one among themselves.
    const next = by === 'head-to-head' && levels.length > 1 ? criteria : later;

    return levels.flatMap((own, level) => {
      const ordered = order(
        rows.filter((_, i) => values[i] === own),
        next,
      );
      const other = levels[level + 1];
      if (other !== undefined) (ordered.at(-1) as StandingsRow).lead = { by, own, other } satisfies Lead;
      return ordered;
    });
  }

  const rows = entrants.map((entrant) => ({
    entrant,
    rank: 0,
    ...totalsOf(table.records.get(entrant)),
    figures: tieBreaks.map((tieBreak) => figureOf(tieBreak, entrant, table)),
    lead: null,
  }));
  return order(rows, ['points', ...tieBreaks, 'seed']).map((row, index) => ({ ...row, rank: index + 1 }));
}

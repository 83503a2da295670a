import { type ENGLISH, type MatchView, TIE_BREAKS } from '@tradecraft/contracts';
import type { CsvValue } from '@tradecraft/tabular';
import { t } from '../../platform/i18n';
import type { LazyTables } from './stage.view';

export type Column = keyof typeof ENGLISH.competition.column;

export const headingsOf = (...columns: Column[]) =>
  columns.map((column) => t(`competition.column.${column}`));

const TOTALS = [
  'points',
  'played',
  'wins',
  'draws',
  'losses',
  'forfeits',
  'byes',
  'gamesWon',
  'gamesLost',
] as const;

export function* standingsRows(stages: Iterable<LazyTables>): Iterable<CsvValue[]> {
  yield [
    ...headingsOf('stage', 'group', 'rank', 'team', ...TOTALS),
    ...TIE_BREAKS.map((kind) => t(`term.tieBreak.${kind}.title`)),
    ...headingsOf('status', 'explanation'),
  ];
  for (const stage of stages)
    for (const group of stage.groups)
      for (const row of group.rows)
        yield [
          ...[stage.name, group.name, row.rank, row.team.name],
          ...TOTALS.map((total) => row[total]),
          ...TIE_BREAKS.map((kind) => row.tieBreaks.find(({ tieBreak }) => tieBreak === kind)?.value),
          [row.withdrawn && 'withdrawn', row.provisional && 'provisional'].filter(Boolean).join(', '),
          row.explanation,
        ];
}

export function* matchRows(matches: Iterable<MatchView>): Iterable<CsvValue[]> {
  yield [
    ...headingsOf('match', 'stage', 'round', 'title', 'starts', 'home', 'away'),
    ...headingsOf('homeGames', 'awayGames', 'winner', 'status', 'result'),
  ];
  for (const { number, stage, round, title, startsAt, home, away, status, result, cancelled } of matches)
    yield [
      ...[number, stage, round, title, startsAt === null ? null : new Date(startsAt).toISOString()],
      ...[home.label, away.label, home.games, away.games],
      [home, away].find(({ team }) => team && team.id === result?.winner)?.label,
      result?.provisional ? 'provisional' : result?.struck ? 'struck' : cancelled ? 'cancelled' : status,
      result?.text,
    ];
}

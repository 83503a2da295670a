import { type ENGLISH, type MatchView, type StageView, TIE_BREAKS } from '@tradecraft/contracts';
import { mapInSlices } from '@tradecraft/event-store';
import { writeCsv } from '@tradecraft/tabular';
import { t } from '../../platform/i18n';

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

export function standingsCsv(stages: StageView[]): string {
  const rows = stages.flatMap((stage) =>
    stage.groups.flatMap((group) =>
      group.rows.map((row) => [
        ...[stage.name, group.name, row.rank, row.team.name],
        ...TOTALS.map((total) => row[total]),
        ...TIE_BREAKS.map((kind) => row.tieBreaks.find(({ tieBreak }) => tieBreak === kind)?.value),
        [row.withdrawn && 'withdrawn', row.provisional && 'provisional'].filter(Boolean).join(', '),
        row.explanation,
      ]),
    ),
  );
  const headings = [
    ...headingsOf('stage', 'group', 'rank', 'team', ...TOTALS),
    ...TIE_BREAKS.map((kind) => t(`term.tieBreak.${kind}.title`)),
    ...headingsOf('status', 'explanation'),
  ];
  return writeCsv([headings, ...rows]);
}

export async function matchesCsv(matches: MatchView[]): Promise<string> {
  const rows = await mapInSlices(
    matches,
    ({ number, stage, round, title, startsAt, home, away, status, result, cancelled }) => [
      ...[number, stage, round, title, startsAt === null ? null : new Date(startsAt).toISOString()],
      ...[home.label, away.label, home.games, away.games],
      [home, away].find(({ team }) => team && team.id === result?.winner)?.label,
      result?.provisional ? 'provisional' : result?.struck ? 'struck' : cancelled ? 'cancelled' : status,
      result?.text,
    ],
  );
  const headings = [
    ...headingsOf('match', 'stage', 'round', 'title', 'starts', 'home', 'away'),
    ...headingsOf('homeGames', 'awayGames', 'winner', 'status', 'result'),
  ];
  return writeCsv([headings, ...rows]);
}

import { type MatchView, type StageView, TIE_BREAK_TEXTS, TIE_BREAKS } from '@tradecraft/contracts';
import { writeCsv } from '@tradecraft/tabular';

export function standingsCsv(stages: StageView[]): string {
  const headings =
    'Stage,Group,Rank,Team,Points,Played,Wins,Draws,Losses,Forfeits,Byes,Games won,Games lost'.split(',');
  const rows = stages.flatMap((stage) =>
    stage.groups.flatMap((group) =>
      group.rows.map((row) => [
        ...[stage.name, group.name, row.rank, row.team.name, row.points],
        ...[row.played, row.wins, row.draws, row.losses, row.forfeits, row.byes, row.gamesWon, row.gamesLost],
        ...TIE_BREAKS.map((kind) => row.tieBreaks.find(({ tieBreak }) => tieBreak === kind)?.value),
        [row.withdrawn && 'withdrawn', row.provisional && 'provisional'].filter(Boolean).join(', '),
        row.explanation,
      ]),
    ),
  );
  return writeCsv([
    [...headings, ...TIE_BREAKS.map((kind) => TIE_BREAK_TEXTS[kind].title), 'Status', 'Explanation'],
    ...rows,
  ]);
}

export function matchesCsv(matches: MatchView[]): string {
  const headings =
    'Match,Stage,Round,Title,Starts (UTC),Home,Away,Home games,Away games,Winner,Status,Result'.split(',');
  const rows = matches.map(({ number, stage, round, title, startsAt, home, away, status, result }) => [
    ...[number, stage, round, title, startsAt === null ? null : new Date(startsAt).toISOString()],
    ...[home.label, away.label, home.games, away.games],
    [home, away].find(({ team }) => team && team.id === result?.winner)?.label,
    result?.provisional ? 'provisional' : result?.struck ? 'struck' : status,
    result?.text,
  ]);
  return writeCsv([headings, ...rows]);
}

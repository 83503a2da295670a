import type { StageSummary, TournamentSummary } from '@tradecraft/contracts';
import { render } from '../../platform/i18n';
import type { NamedSheet } from './named-sheet';

export const stageSummaries = ({ sheet }: NamedSheet): StageSummary[] =>
  sheet.outline.stages.map(({ publishedRounds, ...stage }) => ({
    ...stage,
    name: render(stage.name),
    rounds: stage.rounds.map((round) => ({ ...round, name: render(round.name) })),
  }));

export function summaryOf(
  { sheet, team }: NamedSheet,
  { id, name }: { id: string; name: string },
): TournamentSummary {
  const { status, plan, entrants, progress, startsAt } = sheet.outline;
  const groups = status === 'finished' ? sheet.standings.at(-1)?.groups : undefined;
  const first = groups?.length === 1 ? groups[0]?.rows[0] : undefined;
  return {
    id,
    name,
    status,
    formats: plan.stages.map(({ format }) => format),
    teams: entrants.length,
    progress: render(progress),
    startsAt,
    winner: first && first.outInRound === undefined ? team(first.entrant) : null,
  };
}

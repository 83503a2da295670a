import {
  explainPlace,
  groupName,
  hasWithdrawn,
  isTable,
  matchesOf,
  planOf,
  qualifiersOf,
  stageName,
  stageOf,
  standingsOf,
  type StandingsRow,
} from '@tradecraft/competition';
import type { StageView, StandingView } from '@tradecraft/contracts';
import { render } from '../../platform/i18n';
import { matchViewer } from './match.view';
import type { NamedTournament } from './named-tournament';

function rowViews(
  { tournament, team }: NamedTournament,
  rows: StandingsRow[],
  advancing: ReadonlySet<string>,
): StandingView[] {
  const withOpponent = <Item extends { opponent: string | null }>({ opponent, ...rest }: Item) => ({
    ...rest,
    opponent: opponent === null ? null : team(opponent),
  });
  return rows.map(({ entrant, encounters, figures, lead, outInRound, ...row }, index) => ({
    ...row,
    team: team(entrant),
    tieBreaks: figures.map((figure) => ({ ...figure, terms: figure.terms.map(withOpponent) })),
    explanation: explainPlace(rows, index, (id) => team(id).name)
      .map(render)
      .join(' '),
    advances: advancing.has(entrant),
    withdrawn: hasWithdrawn(tournament, entrant),
    results: encounters.map(({ margin, provisional, ...result }) => withOpponent(result)),
  }));
}

export function stageView(named: NamedTournament, stage: number): StageView {
  const { tournament } = named;
  const tables = standingsOf(tournament, stage);
  const advancing = new Set(tournament.stages[stage]?.seeds ?? qualifiersOf(tournament, stage, tables));
  return {
    number: stage,
    name: render(stageName(tournament, stage)),
    groups: tables.map((rows, index) => {
      const inTable = new Set(rows.map(({ entrant }) => entrant));
      return {
        number: index + 1,
        name: render(groupName(tournament, stage, index + 1)),
        rows: rowViews(named, rows, advancing),
        struck: (stageOf(tournament, stage).groups[index] ?? [])
          .filter((id) => !inTable.has(id))
          .map(named.team),
      };
    }),
    bracket: isTable(planOf(tournament, stage))
      ? undefined
      : matchesOf(tournament, stage).map(matchViewer(named)),
  };
}

import { explainPlace, type StandingsRow } from '@tradecraft/competition';
import { FORMAT_INFO, type StageDetail, type StageView, type StandingView } from '@tradecraft/contracts';
import { render } from '../../platform/i18n';
import type { StageOutline } from '../sheets/outline';
import type { SheetStandings } from '../sheets/sheet-standings';
import { matchViews } from './match.view';
import type { NamedSheet } from './named-sheet';

type RowViewer = (rows: StandingsRow[], index: number) => StandingView;

function rowViewer(
  { sheet, team }: NamedSheet,
  { advancing }: SheetStandings,
  detail: StageDetail,
): RowViewer {
  const advances = new Set(advancing);
  const withdrawn = new Set(sheet.outline.entrants.filter((one) => one.withdrawn).map(({ id }) => id));
  const withOpponent = <Item extends { opponent: string | null }>({ opponent, ...rest }: Item) => ({
    ...rest,
    opponent: opponent === null ? null : team(opponent),
  });
  const explains = detail === 'all';

  return (rows, index) => {
    const { entrant, encounters, figures, lead, outInRound, ...totals } = rows[index] as StandingsRow;
    return {
      ...totals,
      team: team(entrant),
      tieBreaks: figures.map((figure) => ({
        ...figure,
        terms: explains ? figure.terms.map(withOpponent) : [],
      })),
      explanation: explains
        ? explainPlace(rows, index, (id) => team(id).name)
            .map(render)
            .join(' ')
        : '',
      advances: advances.has(entrant),
      withdrawn: withdrawn.has(entrant),
      results:
        detail === 'figures'
          ? []
          : encounters.map(({ margin, provisional, ...result }) => withOpponent(result)),
    };
  };
}

/** Of a stage that has begun. */
export function stageView(named: NamedSheet, stage: number, detail: StageDetail = 'all'): StageView {
  const { outline, matches, standings } = named.sheet;
  const { name, format } = outline.stages[stage - 1] as StageOutline;
  const tables = standings[stage - 1] as SheetStandings;
  const rowView = rowViewer(named, tables, detail);
  return {
    number: stage,
    name: render(name),
    groups: tables.groups.map((group, index) => ({
      number: index + 1,
      name: render(group.name),
      rows: group.rows.map((_, row) => rowView(group.rows, row)),
      struck: group.struck.map(named.team),
    })),
    bracket:
      FORMAT_INFO[format].layout === 'table'
        ? undefined
        : matchViews(
            named,
            matches.filter(({ facts }) => facts.stage === stage),
          ),
  };
}

/** One team's row, with every term of every figure. */
export function placeView(named: NamedSheet, stage: number, team: string): StandingView | undefined {
  const tables = named.sheet.standings[stage - 1];
  for (const { rows } of tables?.groups ?? []) {
    const index = rows.findIndex(({ entrant }) => entrant === team);
    if (tables && index >= 0) return rowViewer(named, tables, 'all')(rows, index);
  }
  return undefined;
}

import { explainPlace, type StandingsRow } from '@tradecraft/competition';
import {
  FORMAT_INFO,
  type StageDetail,
  type StageQuery,
  type StageView,
  type StandingView,
} from '@tradecraft/contracts';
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

type LazyGroup = Omit<StageView['groups'][number], 'rows'> & { rows: Iterable<StandingView> };

/** A stage's tables, whose rows are worked out as they are read, and can be read once. */
export type LazyTables = Pick<StageView, 'number' | 'name'> & { groups: Iterable<LazyGroup> };

/** Of a stage that has begun. */
export function lazyTables(named: NamedSheet, stage: number, { detail, top }: StageQuery): LazyTables {
  const { name } = named.sheet.outline.stages[stage - 1] as StageOutline;
  const tables = named.sheet.standings[stage - 1] as SheetStandings;
  const rowView = rowViewer(named, tables, detail);
  function* viewsOf(rows: StandingsRow[]) {
    for (const index of rows.slice(0, top).keys()) yield rowView(rows, index);
  }
  const groups = tables.groups.map((group, index) => ({
    number: index + 1,
    name: render(group.name),
    rows: viewsOf(group.rows),
    size: group.rows.length,
    struck: group.struck.map(named.team),
  }));
  return { number: stage, name: render(name), groups: groups.values() };
}

/** Of a stage that has begun. */
export function stageView(
  named: NamedSheet,
  stage: number,
  query: StageQuery = { detail: 'all' },
): StageView {
  const { outline, matches } = named.sheet;
  const { format } = outline.stages[stage - 1] as StageOutline;
  const tables = lazyTables(named, stage, query);
  return {
    ...tables,
    groups: Array.from(tables.groups, (group) => ({ ...group, rows: [...group.rows] })),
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

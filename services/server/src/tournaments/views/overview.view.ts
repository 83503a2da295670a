import type { TournamentExport } from '@tradecraft/contracts';
import { leagueRef, rulesOf } from '../../leagues/league-access';
import type { SheetContext } from '../tournament-access';
import { stageSummaries, summaryOf } from './progress.view';

export type Overview = TournamentExport['tournament'];

/** The part of a tournament's view that says nothing about the caller. */
export function overviewOf(context: SheetContext): Overview {
  const { sheet, league, row, team, delayed, delaySeconds } = context;
  return {
    ...summaryOf(context, row),
    league: leagueRef(league),
    description: row.description,
    night: row.night || undefined,
    plan: sheet.outline.plan,
    ruleChanges: row.rules,
    rules: rulesOf(league, row.rules),
    entrants: sheet.outline.entrants.map(({ id, ...entrant }) => ({ ...team(id), ...entrant })),
    stages: stageSummaries(context),
    heldUpBy: sheet.outline.heldUpBy,
    delayed,
    delaySeconds,
  };
}

import { Injectable } from '@nestjs/common';
import {
  type MatchListQuery,
  type MatchView,
  message,
  type Page,
  type StageQuery,
  type StageView,
} from '@tradecraft/contracts';
import { notFound } from '../platform/refusal';
import { ViewCache } from '../platform/view-cache';
import type { SheetContext } from './tournament-access';
import { listMatches } from './views/match-list.view';
import { audienceOf } from './views/match.view';
import { type Overview, overviewOf } from './views/overview.view';
import { stageView } from './views/stage.view';

const keyOf = (context: SheetContext, ...view: unknown[]) =>
  JSON.stringify([context.row.id, audienceOf(context), context.delayed, view]);

/** The views that a crowd asks for. */
@Injectable()
export class SharedViews {
  private readonly overviews = new ViewCache<Overview>(200);
  private readonly stages = new ViewCache<StageView>(100);
  private readonly lists = new ViewCache<Page<MatchView>>(300);

  overview(context: SheetContext): Overview {
    const { sheet, roster, league, row, delaySeconds } = context;
    const settings = JSON.stringify([league, row.name, row.description, row.rules, delaySeconds]);
    const sources = [
      sheet.outline,
      sheet.outline.status === 'finished' && sheet.standings.at(-1),
      roster,
      settings,
    ];
    return this.overviews.of(keyOf(context), sources, () => overviewOf(context));
  }

  stage(context: SheetContext, stage: number, query: StageQuery): StageView {
    const { sheet, roster } = context;
    const standings = sheet.standings[stage - 1];
    if (!standings) throw notFound(message('refusal.tournaments.noStage', { stage }));
    const isBracket = sheet.matches.some(({ facts }) => facts.stage === stage && facts.bracket);
    const sources = [standings, sheet.outline, roster, isBracket && sheet.matches];
    return this.stages.of(keyOf(context, stage, query), sources, () => stageView(context, stage, query));
  }

  matches(context: SheetContext, query: MatchListQuery): Page<MatchView> {
    return this.lists.of(keyOf(context, query), [context.sheet, context.roster], () =>
      listMatches(context, query),
    );
  }
}

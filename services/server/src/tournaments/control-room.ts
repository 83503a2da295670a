import { Injectable } from '@nestjs/common';
import type { ControlRoom as ControlRoomView } from '@tradecraft/contracts';
import { t } from '../platform/i18n';
import { ViewCache } from '../platform/view-cache';
import { LiveTables } from './live-tables';
import type { StageOutline } from './sheets/outline';
import type { Sheet } from './sheets/sheet';
import { isBye, type SheetMatch } from './sheets/sheet-match';
import type { SheetContext } from './tournament-access';
import { audienceOf, matchViews } from './views/match.view';

/** A season's rounds may all be published ahead. The present one is the latest that is due, or else the first unfinished. */
function presentRound({ matches }: Sheet, { number, publishedRounds }: StageOutline): number {
  const unfinished = matches.filter(
    ({ facts, result }) => !result && facts.stage === number && facts.round <= publishedRounds,
  );
  const due = unfinished.findLast(
    ({ facts }) => (facts.window?.opensAt ?? facts.startsAt ?? Infinity) <= Date.now(),
  );
  return (due ?? unfinished[0])?.facts.round ?? publishedRounds;
}

function isShown(match: SheetMatch, stage: number, round: number): boolean {
  const { facts, hasStarted, needsOrganiser } = match;
  if (isBye(match)) return false;
  if (facts.stage === stage && facts.round === round) return true;
  const isAhead = facts.stage === stage && facts.round > round && !hasStarted;
  return (facts.currentGame !== null && !isAhead) || needsOrganiser;
}

@Injectable()
export class ControlRoom {
  private readonly matches = new ViewCache<ControlRoomView['tables'][number]['match'][]>(100);
  private readonly rooms = new ViewCache<ControlRoomView>(100);

  constructor(private readonly tables: LiveTables) {}

  async of(context: SheetContext): Promise<ControlRoomView> {
    const { sheet, roster, row, delayed, viewer, you } = context;
    const stage = sheet.outline.stages[sheet.standings.length - 1];
    const round = stage?.rounds[presentRound(sheet, stage) - 1];
    const key = `${row.id} ${audienceOf(context)} ${delayed}`;
    const matches = this.matches.of(key, [sheet, roster, round], () =>
      matchViews(
        context,
        sheet.matches.filter((match) => isShown(match, stage?.number ?? 0, round?.number ?? 0)),
      ),
    );
    const live = await this.tables.of(
      matches.flatMap(({ currentGame }) => currentGame ?? []),
      viewer,
      you.moderator,
    );

    return this.rooms.of(key, [matches, ...live.values()], () => ({
      title:
        stage && round
          ? t('competition.controlRoom.round', { stage: stage.name, round: round.name })
          : t('competition.controlRoom.noRound'),
      delayed,
      tables: matches.map((match) => ({ match, live: live.get(match.currentGame ?? '') ?? null })),
    }));
  }
}

import { Injectable } from '@nestjs/common';
import type { MyMatches as MyMatchesView, TeamRef, TeamSituation } from '@tradecraft/contracts';
import type { Viewer } from '../platform/viewer';
import { calendarPath, LeagueAccess, leagueRef } from '../leagues/league-access';
import { Matches } from './matches';
import { rowOf } from './sheets/sheet-standings';
import { SubstituteViews } from './substitutes/substitute-views';
import { type Entry, latest, soonest, TeamFixtures } from './team-fixtures';
import { situationOf } from './team-situation';
import type { SheetContext } from './tournament-access';

const RECENT = 5;

function isStillIn({ sheet: { standings } }: SheetContext, team: string): boolean {
  const row = rowOf(standings.at(-1), team);
  return standings.length === 0 || (!!row && !row.outInRound);
}

/** A tournament that is over is news only while it is the team's latest. */
function situationsOf(entries: Entry[], team: TeamRef): TeamSituation[] {
  const last = entries.findLast(({ entrant }) => entrant)?.context;
  return entries
    .flatMap(({ context, upcoming }) => {
      const situation = situationOf(context.sheet, team.id, upcoming.length > 0);
      const isOver = situation?.kind === 'finished' || situation?.kind === 'cancelled';
      const tournament = { id: context.row.id, name: context.row.name };
      return situation && (!isOver || context === last) ? [{ ...situation, tournament, team }] : [];
    })
    .reverse();
}

@Injectable()
export class MyMatches {
  constructor(
    private readonly access: LeagueAccess,
    private readonly fixtures: TeamFixtures,
    private readonly matches: Matches,
    private readonly substitutes: SubstituteViews,
  ) {}

  async of(viewer: Viewer): Promise<MyMatchesView> {
    const page: Omit<MyMatchesView, 'upcoming' | 'recent'> = {
      teams: [],
      checkIns: [],
      waiting: [],
      situations: [],
    };
    const entries = await this.substitutes.entriesOf(viewer);

    for (const inLeague of await this.access.playedInBy(viewer)) {
      const { team } = inLeague.you;
      if (!team) continue;
      page.teams.push({
        ...team,
        league: leagueRef(inLeague.league),
        calendarPath: calendarPath(inLeague, { team: team.id }),
      });

      const own = await this.fixtures.entries(inLeague, team.id);
      entries.push(...own);
      page.situations.push(...situationsOf(own, team));
      for (const { context, entrant, upcoming } of own.filter(({ isLive }) => isLive)) {
        const { status, plan } = context.sheet.outline;
        const ref = { id: context.row.id, name: context.row.name };
        if (status === 'upcoming' && plan.checkIn)
          page.checkIns.push({ tournament: ref, team, checkedIn: entrant?.checkedIn ?? false });
        else if (upcoming.length === 0 && isStillIn(context, team.id)) page.waiting.push(ref);
      }
    }

    const upcoming = soonest(entries);
    const details = await this.matches.details([...upcoming, ...latest(entries, RECENT)]);
    return { ...page, upcoming: details.slice(0, upcoming.length), recent: details.slice(upcoming.length) };
  }
}

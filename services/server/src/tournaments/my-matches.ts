import { Injectable } from '@nestjs/common';
import { entrantOf, standingsOf, statusOf } from '@tradecraft/competition';
import type { MyMatches as MyMatchesView, TeamRef, TeamSituation } from '@tradecraft/contracts';
import { Database } from '../platform/database';
import type { Viewer } from '../platform/viewer';
import { calendarPath, LeagueAccess, leagueRef } from '../leagues/league-access';
import { Matches } from './matches';
import { type Entry, type Fixture, latest, soonest, TeamFixtures } from './team-fixtures';
import { situationOf } from './team-situation';
import type { TournamentContext } from './tournament-access';

const RECENT = 5;

function isStillIn({ tournament }: TournamentContext, team: string): boolean {
  const stage = tournament.stages.length;
  return (
    stage === 0 ||
    standingsOf(tournament, stage)
      .flat()
      .some((row) => row.entrant === team && !row.outInRound)
  );
}

/** A tournament that is over is news only while it is the team's latest. */
function situationsOf(entries: Entry[], team: TeamRef): TeamSituation[] {
  return entries
    .flatMap(({ context, upcoming }) => {
      const situation = situationOf(context, team.id, upcoming.length > 0);
      const isOver = situation?.kind === 'finished' || situation?.kind === 'cancelled';
      const isLatest =
        context === entries.findLast((entry) => entrantOf(entry.context.tournament, team.id))?.context;
      const tournament = { id: context.row.id, name: context.row.name };
      return situation && (!isOver || isLatest) ? [{ ...situation, tournament, team }] : [];
    })
    .reverse();
}

@Injectable()
export class MyMatches {
  constructor(
    private readonly db: Database,
    private readonly access: LeagueAccess,
    private readonly fixtures: TeamFixtures,
    private readonly matches: Matches,
  ) {}

  async of(viewer: Viewer): Promise<MyMatchesView> {
    const page: Omit<MyMatchesView, 'upcoming' | 'recent'> = {
      teams: [],
      checkIns: [],
      waiting: [],
      situations: [],
    };
    const entries: Entry[] = [];

    for (const { league } of await this.db
      .selectFrom('team_members')
      .select('league')
      .where('person', '=', viewer.id)
      .orderBy('position')
      .execute()) {
      const inLeague = await this.access.open(league, viewer);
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
      for (const { context, upcoming } of own.filter(({ isLive }) => isLive)) {
        const { tournament, row } = context;
        const ref = { id: row.id, name: row.name };
        const checkedIn = entrantOf(tournament, team.id)?.checkedIn ?? false;
        if (statusOf(tournament) === 'upcoming' && tournament.plan.checkIn)
          page.checkIns.push({ tournament: ref, team, checkedIn });
        else if (upcoming.length === 0 && isStillIn(context, team.id)) page.waiting.push(ref);
      }
    }

    const details = (fixtures: Fixture[]) =>
      Promise.all(fixtures.map(({ context, match }) => this.matches.detail(context, match)));
    return {
      ...page,
      upcoming: await details(soonest(entries)),
      recent: await details(latest(entries, RECENT)),
    };
  }
}

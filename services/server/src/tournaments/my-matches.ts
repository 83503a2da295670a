import { Injectable } from '@nestjs/common';
import { entrantOf, standingsOf, statusOf } from '@tradecraft/competition';
import type { MyMatches as MyMatchesView } from '@tradecraft/contracts';
import { Database } from '../platform/database';
import type { Viewer } from '../platform/viewer';
import { calendarPath, LeagueAccess, leagueRef } from '../leagues/league-access';
import { Matches } from './matches';
import { type Entry, type Fixture, latest, soonest, TeamFixtures } from './team-fixtures';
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

@Injectable()
export class MyMatches {
  constructor(
    private readonly db: Database,
    private readonly access: LeagueAccess,
    private readonly fixtures: TeamFixtures,
    private readonly matches: Matches,
  ) {}

  async of(viewer: Viewer): Promise<MyMatchesView> {
    const page: Omit<MyMatchesView, 'upcoming' | 'recent'> = { teams: [], checkIns: [], waiting: [] };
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

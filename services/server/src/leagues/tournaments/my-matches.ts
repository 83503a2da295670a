import { Injectable } from '@nestjs/common';
import {
  entrantOf,
  isDraft,
  type Match,
  NOBODY,
  openGameOf,
  opponentIn,
  plays,
  resultOf,
  scheduledTime,
  standingsOf,
  statusOf,
} from '@tradecraft/competition';
import type { MyMatches as MyMatchesView } from '@tradecraft/contracts';
import { Database } from '../../platform/database';
import type { Viewer } from '../../platform/viewer';
import { calendarPath, LeagueAccess, leagueRef } from '../league-access';
import { TournamentStreams } from '../tournament-streams';
import { Matches } from './matches';
import { type Seen, TournamentSight } from './tournament-sight';

interface Fixture {
  seen: Seen;
  match: Match;
}

const UPCOMING = 20;
const RECENT = 5;
const NO_TIME = Number.MAX_SAFE_INTEGER;

/** A match in play comes first. One with no time is due now if its game is dealt, and otherwise comes last. */
function dueAt({ seen, match }: Fixture): number {
  const game = openGameOf(match);
  if (game && match.games.some(({ started }) => started)) return 0;
  return scheduledTime(seen.tournament, match) ?? game?.orderedAt ?? NO_TIME;
}

const playedAt = ({ seen, match }: Fixture) => {
  const last = match.games.at(-1);
  return last?.endedAt ?? last?.orderedAt ?? seen.row.created_at;
};

function isStillIn({ tournament }: Seen, team: string): boolean {
  const stage = tournament.stages.length;
  return (
    stage === 0 ||
    standingsOf(tournament, stage)
      .flat()
      .some((row) => row.team === team && !row.outInRound)
  );
}

@Injectable()
export class MyMatches {
  constructor(
    private readonly db: Database,
    private readonly access: LeagueAccess,
    private readonly streams: TournamentStreams,
    private readonly sight: TournamentSight,
    private readonly matches: Matches,
  ) {}

  async of(viewer: Viewer): Promise<MyMatchesView> {
    const page: Omit<MyMatchesView, 'upcoming' | 'recent'> = { teams: [], checkIns: [], waiting: [] };
    const upcoming: Fixture[] = [];
    const recent: Fixture[] = [];

    for (const { league } of await this.db
      .selectFrom('team_members')
      .select('league')
      .where('person', '=', viewer.id)
      .orderBy('position')
      .execute()) {
      const visit = await this.access.open(league, viewer);
      const { team } = visit.you;
      if (!team) continue;
      page.teams.push({
        ...team,
        league: leagueRef(visit.league),
        calendarPath: calendarPath(visit, { team: team.id }),
      });

      const entered = (await this.streams.ofLeague(league)).filter(({ tournament }) =>
        entrantOf(tournament, team.id),
      );
      for (const seen of await this.sight.see(
        visit,
        entered.map(({ row }) => row),
      )) {
        const { tournament, row } = seen;
        const own = tournament.matches
          .filter(
            (match) =>
              plays(match, team.id) && opponentIn(match, team.id) !== NOBODY && !isDraft(tournament, match),
          )
          .map((match) => ({ seen, match }));
        const unplayed = own.filter(({ match }) => !resultOf(tournament, match));
        recent.push(...own.filter((fixture) => !unplayed.includes(fixture)));

        const status = statusOf(tournament);
        const entrant = entrantOf(tournament, team.id);
        if (status === 'finished' || status === 'cancelled' || !entrant || entrant.withdrawal) continue;
        upcoming.push(...unplayed);
        const ref = { id: row.id, name: row.name };
        if (status === 'upcoming' && tournament.plan.checkIn)
          page.checkIns.push({ tournament: ref, team, checkedIn: entrant.checkedIn });
        else if (unplayed.length === 0 && isStillIn(seen, team.id)) page.waiting.push(ref);
      }
    }

    const details = (fixtures: Fixture[]) =>
      Promise.all(fixtures.map(({ seen, match }) => this.matches.detail(seen, match)));
    return {
      ...page,
      upcoming: await details(upcoming.sort((a, b) => dueAt(a) - dueAt(b)).slice(0, UPCOMING)),
      recent: await details(recent.sort((a, b) => playedAt(b) - playedAt(a)).slice(0, RECENT)),
    };
  }
}

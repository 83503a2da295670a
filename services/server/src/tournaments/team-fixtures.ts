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
  statusOf,
  type Tournament,
} from '@tradecraft/competition';
import type { TeamMatches } from '@tradecraft/contracts';
import type { LeagueContext } from '../leagues/league-access';
import { historyOf } from './history/history';
import { TournamentStreams } from './tournament-streams';
import { type TournamentContext, TournamentAccess } from './tournament-access';
import { matchViewer } from './views/match.view';

export interface Fixture {
  context: TournamentContext;
  match: Match;
}

/** A team's part in one tournament. */
export interface Entry {
  context: TournamentContext;
  /** The tournament is not over, and the team has not withdrawn. */
  isLive: boolean;
  upcoming: Fixture[];
  played: Fixture[];
}

const MOST_UPCOMING = 20;
const MOST_RECENT = 10;
const NO_TIME = Number.MAX_SAFE_INTEGER;

/** A match in play comes first. One with no time is due now if its game is dealt, and otherwise comes last. */
function dueAt({ context, match }: Fixture): number {
  const game = openGameOf(match);
  if (game && match.games.some(({ started }) => started)) return 0;
  return scheduledTime(context.tournament, match) ?? game?.orderedAt ?? NO_TIME;
}

const playedAt = ({ context, match }: Fixture) => historyOf(context.history, match.number).finishedAt ?? 0;

export const soonest = (entries: Entry[]): Fixture[] =>
  entries
    .flatMap(({ upcoming }) => upcoming)
    .sort((a, b) => dueAt(a) - dueAt(b))
    .slice(0, MOST_UPCOMING);

export const latest = (entries: Entry[], count = MOST_RECENT): Fixture[] =>
  entries
    .flatMap(({ played }) => played)
    .sort((a, b) => playedAt(b) - playedAt(a) || b.match.number - a.match.number)
    .slice(0, count);

const isOver = (tournament: Tournament) => ['finished', 'cancelled'].includes(statusOf(tournament));

function entryOf(context: TournamentContext, team: string): Entry {
  const { tournament } = context;
  const own = tournament.matches
    .filter(
      (match) => plays(match, team) && opponentIn(match, team) !== NOBODY && !isDraft(tournament, match),
    )
    .map((match) => ({ context, match }));
  const entrant = entrantOf(tournament, team);
  const isLive = !isOver(tournament) && !!entrant && !entrant.withdrawal;
  return {
    context,
    isLive,
    upcoming: isLive ? own.filter(({ match }) => !resultOf(tournament, match)) : [],
    played: own.filter(({ match }) => resultOf(tournament, match)),
  };
}

/** A team's matches across its league's tournaments, as far as the viewer may know them. */
@Injectable()
export class TeamFixtures {
  constructor(
    private readonly streams: TournamentStreams,
    private readonly tournaments: TournamentAccess,
  ) {}

  async entries(inLeague: LeagueContext, team: string): Promise<Entry[]> {
    // One that is not over may have had the team, and lost it before the first draw.
    const rows = (await this.streams.ofLeague(inLeague.league.id))
      .filter(({ tournament }) => entrantOf(tournament, team) ?? !isOver(tournament))
      .map(({ row }) => row);
    return (await this.tournaments.contextsFor(inLeague, rows)).map((context) => entryOf(context, team));
  }

  async view(inLeague: LeagueContext, team: string): Promise<TeamMatches> {
    const entries = await this.entries(inLeague, team);
    const viewOf = ({ context, match }: Fixture) => ({
      ...matchViewer(context)(match),
      tournament: { id: context.row.id, name: context.row.name },
    });
    return { upcoming: soonest(entries).map(viewOf), recent: latest(entries).map(viewOf) };
  }
}

import { Injectable } from '@nestjs/common';
import type { TeamMatches } from '@tradecraft/contracts';
import type { LeagueContext } from '../leagues/league-access';
import type { Outline } from './sheets/outline';
import { isBye, isPlayedBy, type SheetMatch } from './sheets/sheet-match';
import { type SheetContext, TournamentAccess } from './tournament-access';
import { matchView } from './views/match.view';

export interface Fixture {
  context: SheetContext;
  match: SheetMatch;
}

/** A team's part in one tournament. */
export interface Entry {
  context: SheetContext;
  entrant?: Outline['entrants'][number];
  /** The tournament is not over, and the team has not withdrawn. */
  isLive: boolean;
  upcoming: Fixture[];
  played: Fixture[];
}

const MOST_UPCOMING = 20;
const MOST_RECENT = 10;
const NO_TIME = Number.MAX_SAFE_INTEGER;

/** A match in play comes first. One with neither time nor window is due now if its game is dealt, and otherwise comes last. */
const dueAt = ({ match: { facts, hasStarted, orderedAt } }: Fixture) =>
  facts.currentGame && hasStarted ? 0 : (facts.startsAt ?? facts.window?.closesAt ?? orderedAt ?? NO_TIME);

const playedAt = ({ match }: Fixture) => match.facts.finishedAt ?? 0;

export const soonest = (entries: Entry[]): Fixture[] =>
  entries
    .flatMap(({ upcoming }) => upcoming)
    .sort((a, b) => dueAt(a) - dueAt(b))
    .slice(0, MOST_UPCOMING);

export const latest = (entries: Entry[], count = MOST_RECENT): Fixture[] =>
  entries
    .flatMap(({ played }) => played)
    .sort((a, b) => playedAt(b) - playedAt(a) || b.match.facts.number - a.match.facts.number)
    .slice(0, count);

function entryOf(context: SheetContext, team: string): Entry {
  const { outline, matches } = context.sheet;
  const own = matches
    .filter((match) => isPlayedBy(match, team) && !isBye(match) && match.facts.status !== 'draft')
    .map((match) => ({ context, match }));
  const entrant = outline.entrants.find(({ id }) => id === team);
  const isLive = ['upcoming', 'running'].includes(outline.status) && !!entrant && !entrant.withdrawn;
  return {
    context,
    entrant,
    isLive,
    upcoming: isLive ? own.filter(({ match }) => !match.result) : [],
    played: own.filter(({ match }) => match.result),
  };
}

/** A team's matches across its league's tournaments, as far as the viewer may know them. */
@Injectable()
export class TeamFixtures {
  constructor(private readonly tournaments: TournamentAccess) {}

  async entries(inLeague: LeagueContext, team: string): Promise<Entry[]> {
    return (await this.tournaments.readAll(inLeague)).map((context) => entryOf(context, team));
  }

  async view(inLeague: LeagueContext, team: string): Promise<TeamMatches> {
    const entries = await this.entries(inLeague, team);
    const viewOf = ({ context, match }: Fixture) => ({
      ...matchView(context, match),
      tournament: { id: context.row.id, name: context.row.name },
    });
    return { upcoming: soonest(entries).map(viewOf), recent: latest(entries).map(viewOf) };
  }
}

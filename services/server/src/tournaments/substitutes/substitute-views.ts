import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { isSide } from '@tradecraft/competition';
import type { MatchSubstitutes, SubstituteRequest } from '@tradecraft/contracts';
import { HiddenText } from '../../access/hidden-text';
import { isCaptainOf, LeagueAccess, type LeagueContext, leagueRef } from '../../leagues/league-access';
import { willingSubstitutes } from '../../leagues/pool/pooled';
import { rosterRulesOf } from '../../leagues/roster/roster-rules';
import { GetNames } from '../../people/people.messages';
import { Database } from '../../platform/database';
import type { Viewer } from '../../platform/viewer';
import { matchIn } from '../matches';
import { isBye, isPlayedBy, seatsOf, type SheetMatch } from '../sheets/sheet-match';
import type { Entry } from '../team-fixtures';
import { type SheetContext, TournamentAccess, type TournamentContext } from '../tournament-access';
import { borrowedIn, withBorrowed } from './borrowed';
import type { SubstituteRow } from './substitutes.tables';

/** More than anyone has ahead of them, or needs to see of the past. */
const MOST_MATCHES_OF_ONE = 20;

const isAhead = (match: SheetMatch) => !match.result && !match.facts.cancelled && !isBye(match);

/** A correction can seat another team in a match, and a request stays with its team. */
function matchFor({ sheet }: SheetContext, { match: number, team }: SubstituteRow): SheetMatch | undefined {
  const match = sheet.matches[number - 1];
  return match && isPlayedBy(match, team) ? match : undefined;
}

@Injectable()
export class SubstituteViews {
  constructor(
    private readonly access: LeagueAccess,
    private readonly db: Database,
    private readonly hidden: HiddenText,
    private readonly queries: QueryBus,
    private readonly tournaments: TournamentAccess,
  ) {}

  async ofMatch(context: SheetContext, number: number): Promise<MatchSubstitutes> {
    const { league, row, viewer, you } = context;
    const match = matchIn(context, number);
    const rows = (
      await this.all().where('tournament', '=', row.id).where('match', '=', number).execute()
    ).filter((request) => matchFor(context, request));
    const isWilling = rows.length > 0 && (await this.isWilling(context));
    const isFor = ({ team, person }: SubstituteRow) =>
      isWilling || you.moderator || you.team?.id === team || person === viewer?.id;
    const shown = rows.filter((request) => request.person !== null || (isAhead(match) && isFor(request)));
    const own = seatsOf(match).find((seat) => isCaptainOf(context, seat));
    const { pool, substitutes: most } = rosterRulesOf(league);
    const hasRoom = !!own && rows.filter(({ team }) => team === own).length < most;
    return {
      requests: await this.views(
        context,
        shown.map((request) => (isFor(request) ? request : { ...request, note: '' })),
      ),
      mayAsk:
        hasRoom &&
        isAhead(match) &&
        (pool || !!(await willingSubstitutes(this.db, league.id).executeTakeFirst())),
      mayAccept: isWilling && isAhead(match) && rows.every(({ person }) => person !== viewer?.id),
    };
  }

  /** What the viewer could accept in this league. */
  async openTo(inLeague: LeagueContext): Promise<SubstituteRequest[]> {
    if (!inLeague.viewer || !(await this.isWilling(inLeague))) return [];
    const inThisLeague = this.all().where('league', '=', inLeague.league.id);
    const open = await inThisLeague.where('person', 'is', null).execute();
    const accepted = await inThisLeague.where('person', '=', inLeague.viewer.id).execute();
    const views: SubstituteRequest[] = [];
    for (const context of await this.tournaments.readAll(
      inLeague,
      open.map(({ tournament }) => tournament),
    )) {
      const rows = open.filter((request) => {
        const match = request.tournament === context.row.id && matchFor(context, request);
        const isIn = accepted.some(
          (own) => own.tournament === request.tournament && own.match === request.match,
        );
        return match && isAhead(match) && !isIn;
      });
      views.push(...(await this.views(context, rows)));
    }
    return views;
  }

  /** The tournament for the page of one match. There a substitute is one of the team, and so has no spectator delay. */
  async readForMatch(id: string, match: number, viewer: Viewer | null): Promise<SheetContext> {
    const context = await this.tournaments.read(id, viewer);
    if (!viewer || context.you.team) return context;
    const key = { tournament: id, match: matchIn(context, match).facts.number, person: viewer.id };
    const place = await this.all()
      .where((row) => row.and(key))
      .executeTakeFirst();
    return (place && (await this.asSubstitute(context, place))) ?? context;
  }

  /** The same for arranging that match, with its substitutes in the roster. */
  async openForMatch(id: string, match: number, viewer: Viewer): Promise<TournamentContext> {
    const context = await this.tournaments.open(id, viewer);
    const borrowed = await borrowedIn(this.db, id, matchIn(context, match).facts.number);
    const roster = withBorrowed(
      context.roster,
      borrowed.filter((place) => matchFor(context, place)),
    );
    const team = context.you.team ? undefined : roster.places.get(viewer.id);
    return { ...(team ? await this.tournaments.openAsMember(id, viewer, team) : context), roster };
  }

  /** The matches in which they are a substitute, each as an entry of its own. */
  async entriesOf(viewer: Viewer): Promise<Entry[]> {
    const latest = this.db.selectFrom('substitutes').selectAll().orderBy('created_at', 'desc');
    const entries: Entry[] = [];
    for (const place of await latest.where('person', '=', viewer.id).limit(MOST_MATCHES_OF_ONE).execute()) {
      const inLeague = await this.access.admit(place.league, viewer);
      // Whoever has since joined the team has the match among its own.
      const context =
        inLeague && inLeague.you.team?.id !== place.team && (await this.asSubstitute(inLeague, place));
      if (!context) continue;
      const fixture = { context, match: matchIn(context, place.match) };
      const isLive = isAhead(fixture.match);
      entries.push({
        context,
        isLive,
        upcoming: isLive ? [fixture] : [],
        played: fixture.match.result ? [fixture] : [],
      });
    }
    return entries;
  }

  async views(context: SheetContext, rows: SubstituteRow[]): Promise<SubstituteRequest[]> {
    if (rows.length === 0) return [];
    const nameOf = await this.queries.execute(new GetNames(rows.flatMap(({ person }) => person ?? [])));
    const redact = await this.hidden.redactorFor({ league: context.league.id });
    return rows.map((request) => {
      const { id, team, person } = request;
      const match = matchFor(context, request);
      const opponent =
        match &&
        seatsOf(match)
          .filter(isSide)
          .find((seat) => seat !== team);
      return {
        id,
        league: leagueRef(context.league),
        tournament: { id: context.row.id, name: context.row.name },
        match: request.match,
        team: context.team(team),
        opponent: opponent ? context.team(opponent) : null,
        startsAt: match?.facts.startsAt ?? null,
        note: redact.text(request.note),
        substitute: person ? { id: person, name: nameOf(person) } : null,
      };
    });
  }

  private async asSubstitute({ league, viewer, you }: LeagueContext, place: SubstituteRow) {
    const team = { id: place.team, name: '', role: 'substitute' } as const;
    const [context] = await this.tournaments.readAll({ league, viewer, you: { ...you, team } }, [
      place.tournament,
    ]);
    if (!context || !matchFor(context, place)) return undefined;
    return { ...context, you: { ...you, team: { ...team, ...context.team(place.team) } } };
  }

  private async isWilling({ league, viewer }: LeagueContext): Promise<boolean> {
    const entry = viewer && willingSubstitutes(this.db, league.id).where('person', '=', viewer.id);
    return !!(await entry?.executeTakeFirst());
  }

  private all() {
    return this.db.selectFrom('substitutes').selectAll().orderBy('created_at');
  }
}

import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { isSide } from '@tradecraft/competition';
import { type Arrangement, arrangementTopic, message } from '@tradecraft/contracts';
import { GetGameStates } from '../../games/games.messages';
import { forbidden, Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import type { Viewer } from '../../platform/viewer';
import { matchIn } from '../matches';
import { isPlayedBy, seatsOf } from '../sheets/sheet-match';
import { SubstituteViews } from '../substitutes/substitute-views';
import type { Fixture } from '../team-fixtures';
import { TournamentAccess, type TournamentContext } from '../tournament-access';
import { isInsider } from '../views/match.view';
import { Attendances } from './attendances';
import { Availabilities } from './availabilities';
import { suggestionsFor } from './suggestions';
import { Threads } from './threads';

type OpenFixture = Fixture & { context: TournamentContext };

interface Place {
  id: string;
  match: number;
}

/** All that two teams need to find a time. It is read apart from the match, whose page a crowd may have open. */
@Injectable()
export class Arrangements {
  constructor(
    private readonly queries: QueryBus,
    private readonly signals: Signals,
    private readonly tournaments: TournamentAccess,
    private readonly attendances: Attendances,
    private readonly availabilities: Availabilities,
    private readonly substitutes: SubstituteViews,
    private readonly threads: Threads,
  ) {}

  async read(place: Place, viewer: Viewer): Promise<Arrangement> {
    return this.view(await this.open(place, viewer));
  }

  async change(
    place: Place,
    viewer: Viewer,
    write: (fixture: Fixture) => Promise<void>,
  ): Promise<Arrangement> {
    const fixture = await this.open(place, viewer);
    await this.refuseKeyHolder(fixture, viewer);
    await write(fixture);
    this.signals.send('changed', arrangementTopic(place.id, place.match));
    return this.view(fixture);
  }

  private async open({ id, match: number }: Place, viewer: Viewer): Promise<OpenFixture> {
    const context = await this.substitutes.openForMatch(id, number, viewer);
    const match = matchIn(context, number);
    if (!isInsider(context, match)) throw forbidden(message('refusal.arranging.notInsider'));
    if (!seatsOf(match).every(isSide))
      throw new Refusal(409, 'match-not-set', message('refusal.tournaments.matchNotSet', { match: number }));
    return { context, match };
  }

  /** Their operatives read every thread of the team, so none may carry a word from a spymaster in play. */
  private async refuseKeyHolder(
    { context: { you, league }, match: own }: Fixture,
    viewer: Viewer,
  ): Promise<void> {
    if (!you.team) return;
    // A substitute may be a spymaster for the other team, in another match.
    const teams = seatsOf(own).filter(isSide);
    const games = (await this.tournaments.readAll({ league, you, viewer })).flatMap(({ sheet }) =>
      sheet.matches.flatMap(
        (match) => (teams.some((team) => isPlayedBy(match, team)) && match.facts.currentGame) || [],
      ),
    );
    const states = games.length > 0 ? await this.queries.execute(new GetGameStates(games)) : [];
    const holdsKey = states.some(
      ({ game }) =>
        game.status === 'playing' &&
        game.seats.some(({ person, role }) => person === viewer.id && role === 'spymaster'),
    );
    if (holdsKey) throw new Refusal(403, 'cannot-chat', message('refusal.arranging.keyHolder'));
  }

  private async view(fixture: OpenFixture): Promise<Arrangement> {
    const { roster, league, tournament, team: refOf } = fixture.context;
    const sides = seatsOf(fixture.match).filter(isSide);
    const captainsFirst = (team: string) =>
      (roster.teams.get(team)?.members ?? [])
        .toSorted((a, b) => Number(b.role === 'captain') - Number(a.role === 'captain'))
        .map(({ person }) => person);
    const said = await this.availabilities.of(sides.flatMap(captainsFirst));
    const players = new Map(
      sides.map((team) => [team, captainsFirst(team).flatMap((id) => said.get(id) ?? [])]),
    );
    const triedAt = tournament.matches[fixture.match.facts.number - 1]?.clock.triedAt;

    return {
      teams: [...players].map(([team, told]) => ({
        ...refOf(team),
        timeZone: told[0]?.timeZone ?? league.time_zone,
        told: told.filter(({ weekly }) => weekly.length > 0).length,
        triedAt: triedAt?.[team] ?? null,
      })),
      suggestions: suggestionsFor(fixture, players),
      attendance: await this.attendances.of(fixture),
      thread: await this.threads.of(fixture),
    };
  }
}

import {
  entrantsOn,
  type Match,
  matchTitle,
  mixesPeople,
  opponentIn,
  planOf,
  type Seat,
  type Tournament,
} from '@tradecraft/competition';
import { english, type Message, message, MINUTE_MS, type TeamRef } from '@tradecraft/contracts';
import type { Roster } from '../../leagues/rosters';
import type { Appointment } from '../../platform/notifier';
import { namesOfSides } from '../../tournaments/mixer-names';
import type { Borrowed } from '../../tournaments/substitutes/borrowed';
import type { StoredTournament } from '../../tournaments/tournaments.tables';

const MINUTES_A_GAME = 30;

/** A tournament's people, names and pages, as its notices need them. */
export class TournamentNames {
  readonly id: string;
  readonly name: string;
  readonly league: string;
  readonly path: string;
  private readonly isNight: boolean;
  private readonly mixedSides?: Map<string, Message>;

  constructor(
    { row }: StoredTournament,
    private readonly roster: Roster,
    readonly tournament: Tournament,
    private readonly borrowed: readonly Borrowed[],
  ) {
    this.id = row.id;
    this.name = row.name;
    this.league = row.league;
    this.isNight = row.night;
    this.path = `/${row.night ? 'nights' : 'tournaments'}/${row.id}`;
    if (mixesPeople(tournament.plan)) this.mixedSides = namesOfSides(tournament.matches);
  }

  /** For programs. */
  readonly team = (id: string): TeamRef => {
    const name = this.side(id);
    return { id, name: typeof name === 'string' ? name : english.render(name) };
  };

  side(seat: Seat): string | Message {
    const id = seat ?? '';
    return this.mixedSides?.get(id) ?? this.roster.teams.get(id)?.name ?? message('competition.removedTeam');
  }

  members(...seats: Seat[]): string[] {
    return this.on(seats).map(({ person }) => person);
  }

  /** With the substitutes that they have for this match. */
  players({ number }: Match, ...seats: Seat[]): string[] {
    const borrowed = this.borrowed.filter(({ match, team }) => match === number && seats.includes(team));
    return [...this.members(...seats), ...borrowed.map(({ person }) => person)];
  }

  captains(...seats: Seat[]): string[] {
    return this.on(seats).flatMap(({ person, role }) => (role === 'captain' ? person : []));
  }

  pathOf({ number }: Match): string {
    return this.isNight ? this.path : `${this.path}/matches/${number}`;
  }

  /** The parameters of a sentence to one side about its match. */
  seenBy(match: Match, seat: Seat) {
    return {
      tournament: this.name,
      title: matchTitle(this.tournament, match),
      team: this.side(seat),
      opponent: this.side(opponentIn(match, seat)),
    };
  }

  label(match: Match): Message {
    const { tournament, title, team: home, opponent: away } = this.seenBy(match, match.home);
    return message('notice.match', { home, away, tournament, title });
  }

  appointment(match: Match, start: number, sequence: number): Appointment {
    const { tournament } = this;
    const minutes = tournament.plan.timeCapMinutes ?? planOf(tournament, match.stage).bestOf * MINUTES_A_GAME;
    const end = start + Math.round(minutes * MINUTE_MS);
    return { uid: `${this.id}-${match.number}`, sequence, start, end, summary: this.label(match) };
  }

  private on(seats: Seat[]) {
    return seats.flatMap(entrantsOn).flatMap((id) => this.roster.teams.get(id)?.members ?? []);
  }
}

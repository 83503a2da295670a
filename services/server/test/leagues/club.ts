import {
  type ClaimLinks,
  type GameView,
  HOUR_MS,
  type LeagueChanges,
  type LeagueTeam,
  type LeagueView,
  type MatchDetail,
  type MatchView,
  type Page,
  type StageView,
  type TournamentOrder,
  type TournamentPlanInput,
  type TournamentView,
} from '@tradecraft/contracts';
import { type Client, eventually, Table, type TestServer } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';

export const teamName = (number: number) => `Team ${String(number).padStart(2, '0')}`;

export function rosterOf(teams: number): Buffer {
  const rows = Array.from(
    { length: teams },
    (_, i) => `${teamName(i + 1)},Captain ${i + 1},Guesser ${i + 1}`,
  );
  return Buffer.from(['Team,Captain,Player 2', ...rows].join('\n'));
}

/** Weekly windows, of which the first opened an hour ago in a league that keeps UTC. */
export const thisWeek = () =>
  ({
    firstRound: new Date(Date.now() - HOUR_MS).toISOString().slice(0, 16),
    every: 1,
    unit: 'weeks',
    windowMinutes: 7 * 1440,
  }) as const;

export interface Crew extends LeagueTeam {
  captain: Client;
  guesser: Client;
}

/** A league whose players have all claimed their places. */
export class Club {
  private constructor(
    readonly id: string,
    readonly organiser: Client,
    readonly moderator: Client,
    readonly crews: Crew[],
  ) {}

  static async found(server: TestServer, teams: number, settings: LeagueChanges = {}): Promise<Club> {
    const [organiser, moderator] = [await server.guest('Organiser'), await server.guest('Moderator')];
    const rules = { referee: 'off', clock: 'off', ...settings.rules };
    const { id } = await organiser.post<LeagueView>('/leagues', { name: 'Test League', ...settings, rules });
    await organiser.post(`/leagues/${id}/staff`, { role: 'moderator', person: moderator.id });
    await organiser.post(`/leagues/${id}/roster`, rosterOf(teams));

    const links = await organiser.post<ClaimLinks>(`/leagues/${id}/claim-links`);
    const people = await Promise.all(
      links.items.map(({ path }) => server.visitor.enter('/links/redeem', { token: path.split('#')[1] })),
    );
    const { items } = await organiser.get<Page<LeagueTeam>>(`/leagues/${id}/teams?limit=100`);
    const crews = items.map((team) => {
      const [captain, guesser] = team.members.map((member) =>
        people.find((person) => person.id === member.id)!,
      );
      return { ...team, captain: captain!, guesser: guesser! };
    });
    return new Club(id, organiser, moderator, crews);
  }

  /** Teams are numbered from 1. */
  team(number: number): Crew {
    return this.crews[number - 1]!;
  }

  crew(id?: string | null): Crew {
    return this.crews.find((crew) => crew.id === id)!;
  }

  async plan(plan: TournamentPlanInput, more = {}): Promise<Cup> {
    const body = { name: 'Test Cup', teams: 'all', plan: { seeding: 'manual', ...plan }, ...more };
    return new Cup(
      this,
      (await this.organiser.post<TournamentView>(`/leagues/${this.id}/tournaments`, body)).id,
    );
  }
}

/** One of a club's tournaments. */
export class Cup {
  readonly path: string;

  constructor(
    readonly club: Club,
    readonly id: string,
  ) {
    this.path = `/tournaments/${id}`;
  }

  attempt(order: TournamentOrder, who = this.club.organiser) {
    return who.request<TournamentView>('POST', `${this.path}/commands`, {
      commandId: randomUUID(),
      ...order,
    });
  }

  send(order: TournamentOrder, who = this.club.organiser): Promise<TournamentView> {
    return who.post(`${this.path}/commands`, { commandId: randomUUID(), ...order });
  }

  view(who = this.club.organiser): Promise<TournamentView> {
    return who.get(this.path);
  }

  stage(number = 1, who = this.club.organiser): Promise<StageView> {
    return who.get(`${this.path}/stages/${number}`);
  }

  match(number: number, who = this.club.organiser): Promise<MatchDetail> {
    return who.get(`${this.path}/matches/${number}`);
  }

  async matches(filter = '', who = this.club.organiser): Promise<MatchView[]> {
    return (await who.get<Page<MatchView>>(`${this.path}/matches?limit=100&${filter}`)).items;
  }

  /** Takes the organiser's next steps until a round is published, and gives its open matches. */
  async nextRound(): Promise<MatchView[]> {
    for (let { next } = await this.view(); ;) {
      const { step, stage = 0, round = 0 } = next!;
      if (step === 'start-stage') ({ next } = await this.send({ type: step, stage }));
      else if (step === 'pair-round') ({ next } = await this.send({ type: step, round }));
      else {
        await this.send({ type: 'publish-round', stage, round });
        return this.matches(`stage=${stage}&round=${round}&show=unfinished`);
      }
    }
  }

  /** The match's open game, once it is dealt. */
  table(number: number): Promise<Table> {
    return eventually(async () => {
      const { currentGame, home, away } = await this.match(number);
      const [red, blue] = [this.club.crew(home.team?.id), this.club.crew(away.team?.id)];
      return new Table(await red.captain.get<GameView>(`/games/${currentGame}`), {
        'red spymaster': red.captain,
        'red operative': red.guesser,
        'blue spymaster': blue.captain,
        'blue operative': blue.guesser,
      });
    });
  }

  async begin(number: number): Promise<Table> {
    const table = await this.table(number);
    for (const team of ['red', 'blue'] as const) await readyUp(table, team);
    return table;
  }

  /** Plays the match's open game, and waits for the tournament to hear of it. */
  async play(number: number, winner: string, table?: Table): Promise<Table> {
    const game = table ?? (await this.begin(number));
    await finish(game, game.latest.fixture?.squads.red.id === winner ? 'red' : 'blue');
    await eventually(async () => expect((await this.match(number)).currentGame).not.toBe(game.id));
    return game;
  }

  /** The team with the lower number wins. */
  playAll(matches: MatchView[]): Promise<Table[]> {
    return Promise.all(matches.map((match) => this.play(match.number, favourite(match))));
  }
}

export const favourite = ({ home, away }: MatchView) => (home.label < away.label ? home : away).team!.id;
export const underdog = ({ home, away }: MatchView) => (home.label < away.label ? away : home).team!.id;

export async function readyUp(table: Table, team: 'red' | 'blue'): Promise<void> {
  const seats = ['spymaster', 'operative'].map((role) => ({
    role,
    person: table.person(`${team} ${role}`).id,
  }));
  await table.send(`${team} spymaster`, { type: 'set-line-up', team, seats });
  await table.send(`${team} spymaster`, { type: 'ready' });
}

export async function cardsOf(table: Table, identity: string): Promise<number[]> {
  const { cards } = await table.view('red spymaster');
  return cards.flatMap((card, index) => (card.identity === identity && !card.revealed ? [index] : []));
}

/** The team on turn finds all its agents if it is to win, and the assassin if not. */
export async function finish(table: Table, winner: 'red' | 'blue'): Promise<void> {
  await table.play(
    'everything',
    9,
    ...(await cardsOf(table, table.latest.turn?.team === winner ? winner : 'assassin')),
  );
}

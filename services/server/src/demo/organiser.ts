import type {
  LeagueTeam,
  LeagueView,
  Link,
  RulesetChanges,
  StaffAdded,
  TournamentPlanInput,
  TournamentView,
} from '@tradecraft/contracts';
import { LEAGUE, TEAMS, VISITORS } from './cast';
import type { OwnApi } from './own-api';

interface Event {
  name: string;
  description: string;
  plan: TournamentPlanInput;
  teams: LeagueTeam[];
  rules?: RulesetChanges;
}

/** What the demo does as its league's organiser. */
export class Organiser {
  private constructor(
    readonly api: OwnApi,
    readonly league: string,
  ) {}

  static async foundLeague(visitor: OwnApi): Promise<Organiser> {
    const api = await visitor.asGuest(VISITORS.organiser);
    return new Organiser(api, (await api.post<LeagueView>('/leagues', LEAGUE)).id);
  }

  async addModerator(): Promise<OwnApi> {
    const staff = { role: 'moderator', name: VISITORS.moderator };
    const { link } = await this.api.post<StaffAdded>(`/leagues/${this.league}/staff`, staff);
    return this.api.asHolderOf(link as Link);
  }

  async addTeams(): Promise<(LeagueTeam & { sloppiness: number })[]> {
    const teams = [];
    for (const { sloppiness, ...team } of TEAMS)
      teams.push({ ...(await this.api.post<LeagueTeam>(`/leagues/${this.league}/teams`, team)), sloppiness });
    return teams;
  }

  /** Resolves to the tournament's id. */
  async plan({ teams, ...event }: Event): Promise<string> {
    const entry = { ...event, teams: teams.map(({ id }) => id) };
    return (await this.api.post<TournamentView>(`/leagues/${this.league}/tournaments`, entry)).id;
  }

  /** Resolves to the tournament's id, once its first round is published. */
  async open(event: Event): Promise<string> {
    const id = await this.plan(event);
    await this.advance(id);
    return id;
  }

  /** Takes every step that the tournament is waiting for, until it needs results. */
  async advance(id: string): Promise<TournamentView> {
    const path = `/tournaments/${id}`;
    for (;;) {
      const tournament = await this.api.get<TournamentView>(path);
      const { step, stage, round, problem } = tournament.next ?? {};
      if (problem) return tournament;
      if (step === 'start-stage') await this.api.command(path, { type: step, stage });
      else if (step === 'pair-round') await this.api.command(path, { type: step, round });
      else if (step === 'publish-round') await this.api.command(path, { type: step, stage, round });
      else return tournament;
    }
  }
}

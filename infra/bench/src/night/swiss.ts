import type {
  ClaimLinks,
  InboxItem,
  LeagueView,
  MatchView,
  Page,
  TournamentView,
} from '@tradecraft/contracts';
import { type Client, eventually, type TestServer } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { repeatInTurn } from '../contender';

const rosterOf = (teams: number, prefix = 'Team') =>
  [
    'Team,Captain,Player 2',
    ...Array.from({ length: teams }, (_, team) => `${prefix} ${team},Captain ${team},Guesser ${team}`),
  ].join('\n');

/** A Swiss that has started, in a league whose players have all claimed their places. */
export class Swiss {
  readonly path: string;

  private constructor(
    readonly id: string,
    readonly league: string,
    readonly organiser: Client,
    readonly players: Client[],
  ) {
    this.path = `/tournaments/${id}`;
  }

  static async found(server: TestServer, teams: number): Promise<Swiss> {
    const organiser = await server.guest('Organiser');
    const { id: league } = await organiser.post<LeagueView>('/leagues', { name: 'League' });
    await organiser.post(`/leagues/${league}/roster`, Buffer.from(rosterOf(teams)));
    const { items } = await organiser.post<ClaimLinks>(`/leagues/${league}/claim-links`);
    const players = await repeatInTurn(items.length, 4, (index) =>
      server.visitor.enter('/links/redeem', { token: items[index]?.path.split('#')[1] }),
    );
    const plan = { stages: [{ format: 'swiss', rounds: 12 }], graceMinutes: 30 };
    const { id } = await organiser.post<TournamentView>(`/leagues/${league}/tournaments`, {
      name: 'Open',
      teams: 'all',
      plan,
    });
    const swiss = new Swiss(id, league, organiser, players);
    await swiss.send({ type: 'start-stage', stage: 1 });
    return swiss;
  }

  send(order: object): Promise<unknown> {
    return this.organiser.post(`${this.path}/commands`, { commandId: randomUUID(), ...order });
  }

  async matches(round: number, cursor?: string): Promise<MatchView[]> {
    const { items, next } = await this.organiser.get<Page<MatchView>>(
      `${this.path}/matches?round=${round}&limit=100${cursor ? `&cursor=${cursor}` : ''}`,
    );
    return next ? [...items, ...(await this.matches(round, next))] : items;
  }

  /** One statement fills them all, so the first and the last player stand for everyone. */
  async expectInboxesFilled(round: number): Promise<void> {
    for (const player of [this.players[0], this.players.at(-1)] as Client[]) {
      await eventually(
        async () => {
          const { items } = await player.get<Page<InboxItem>>('/me/notifications?limit=3');
          if (!items.some(({ type, text }) => type === 'round-published' && text.includes(`Round ${round}:`)))
            throw new Error('An inbox lacks the round');
        },
        { timeout: 240_000 },
      );
    }
  }

  enterResult({ number, home }: MatchView): Promise<unknown> {
    return this.send({
      type: 'set-result',
      match: number,
      ruling: { kind: 'entered', games: [{ winner: home.team?.id }] },
    });
  }
}

import type { MatchView, Page, TournamentView } from '@tradecraft/contracts';
import { eventually, type Client } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { underdog, type Club } from '../leagues/club';
import type { Cluster } from './cluster';
import { PATIENCE } from './player';

const ROUNDS = 3;

/** A Swiss tournament of four, whose impatient organiser sends every command to both nodes at once. */
export class LiveSwiss {
  private constructor(
    private readonly cluster: Cluster,
    private readonly organiser: Client,
    private readonly id: string,
  ) {}

  static async open(cluster: Cluster, club: Club): Promise<LiveSwiss> {
    const cup = await club.plan({ stages: [{ format: 'swiss', rounds: ROUNDS }] }, { name: randomUUID() });
    return new LiveSwiss(cluster, club.organiser, cup.id);
  }

  /** Runs every round, each decided by forfeits. `pause` comes before each command. */
  async run(pause: () => Promise<unknown>): Promise<void> {
    const send = (order: object) =>
      pause().then(() => this.ask<TournamentView>('/commands', { commandId: randomUUID(), ...order }));
    let { next } = await send({ type: 'start-stage', stage: 1 });
    for (let round = 1; round <= ROUNDS; round++) {
      if (next?.step === 'pair-round') await send({ type: 'pair-round', round });
      await send({ type: 'publish-round', stage: 1, round });
      for (const match of (await this.ask<Page<MatchView>>(`/matches?stage=1&round=${round}`)).items) {
        const ruling = { kind: 'forfeit', absent: [underdog(match)] };
        ({ next } = await send({ type: 'set-result', match: match.number, ruling }));
      }
    }
  }

  async expectEachRoundPairedOnce(): Promise<void> {
    const counts = await this.cluster.query(
      `select type, count(*)::int from events where stream = $1 and type = any($2) group by type order by type`,
      [`tournament:${this.id}`, ['round-paired', 'game-ordered']],
    );
    expect(counts).toEqual([
      { type: 'game-ordered', count: 2 * ROUNDS },
      { type: 'round-paired', count: ROUNDS },
    ]);
    const { items } = await this.ask<Page<MatchView>>('/matches');
    const meetings = items.map(({ home, away }) => [home.label, away.label].sort().join());
    expect([meetings.length, new Set(meetings).size]).toEqual([2 * ROUNDS, 2 * ROUNDS]);
  }

  private async ask<Body>(path: string, command?: object): Promise<Body> {
    const { status, text, body } = await eventually(async () => {
      const tries = this.cluster.apis.map(async ({ url }) => {
        const answer = await this.organiser
          .at(url)
          .request<Body>(command ? 'POST' : 'GET', `/tournaments/${this.id}${path}`, command);
        if (answer.status === 503) throw new Error(answer.text);
        return answer;
      });
      return Promise.any(tries);
    }, PATIENCE);
    if (status !== 200) throw new Error(`${path} ${JSON.stringify(command)} got ${status}: ${text}`);
    return body;
  }
}

import type { MatchDetail, MatchView, Page, TournamentView } from '@tradecraft/contracts';
import { eventually, type Client } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { underdog, type Club } from '../leagues/club';
import type { Cluster } from './cluster';
import { PATIENCE } from './player';

const ROUNDS = 3;

/** A Swiss tournament of four, whose impatient people send every command to both nodes at once. */
export class LiveSwiss {
  private constructor(
    private readonly cluster: Cluster,
    private readonly club: Club,
    private readonly id: string,
  ) {}

  static async open(cluster: Cluster, club: Club): Promise<LiveSwiss> {
    const cup = await club.plan({ stages: [{ format: 'swiss', rounds: ROUNDS }] }, { name: randomUUID() });
    return new LiveSwiss(cluster, club, cup.id);
  }

  /** Runs every round. The first match is played, and the rest are forfeited. `pause` comes before each command. */
  async run(pause: () => Promise<unknown>): Promise<void> {
    const send = (order: object) =>
      pause().then(() => this.ask<TournamentView>('/commands', { commandId: randomUUID(), ...order }));
    let { next } = await send({ type: 'start-stage', stage: 1 });
    for (let round = 1; round <= ROUNDS; round++) {
      if (round > 1) ({ next } = await this.ask<TournamentView>(''));
      if (next?.step === 'pair-round') await send({ type: 'pair-round', round });
      await send({ type: 'publish-round', stage: 1, round });
      for (const match of (await this.ask<Page<MatchView>>(`/matches?stage=1&round=${round}`)).items) {
        if (match.number === 1) {
          await this.play(match);
          continue;
        }
        const ruling = { kind: 'forfeit', absent: [underdog(match)] };
        await send({ type: 'set-result', match: match.number, ruling });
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

  async expectItsGameRatedOnce(): Promise<void> {
    const rated = `
      select count(*)::int from rating_history join rated_games using (game)
      where tournament = $1 and role = 'team' and scope = league`;
    await eventually(async () => expect(await this.cluster.query(rated, [this.id])).toEqual([{ count: 2 }]));
  }

  /** Workers deal the game and report its result, so this waits for them. */
  private async play({ number, home, away }: MatchView): Promise<void> {
    const current = async () => (await this.ask<MatchDetail>(`/matches/${number}`)).currentGame;
    const game = await eventually(async () => {
      const path = `/games/${await current()}`;
      return this.call(this.club.organiser, path).then(() => path);
    }, PATIENCE);
    const crews = { red: this.club.crew(home.team?.id), blue: this.club.crew(away.team?.id) };
    const send = (who: Client, order: object) =>
      this.call(who, `${game}/commands`, { commandId: randomUUID(), ...order });

    for (const [team, { captain, guesser }] of Object.entries(crews)) {
      const seats = [
        { role: 'spymaster', person: captain.id },
        { role: 'operative', person: guesser.id },
      ];
      await send(captain, { type: 'set-line-up', team, seats });
      await send(captain, { type: 'ready' });
    }
    await send(crews.red.captain, { type: 'give-clue', turn: 1, word: 'everything', count: 1 });
    await send(crews.blue.captain, { type: 'resign' });
    await eventually(async () => expect(await current()).toBeFalsy(), PATIENCE);
  }

  private ask<Body>(path: string, command?: object): Promise<Body> {
    return this.call(this.club.organiser, `/tournaments/${this.id}${path}`, command);
  }

  private async call<Body>(who: Client, path: string, command?: object): Promise<Body> {
    const { status, text, body } = await eventually(async () => {
      const tries = this.cluster.apis.map(async ({ url }) => {
        const answer = await who.at(url).request<Body>(command ? 'POST' : 'GET', path, command);
        if (answer.status === 503) throw new Error(answer.text);
        return answer;
      });
      return Promise.any(tries);
    }, PATIENCE);
    if (status !== 200) throw new Error(`${path} ${JSON.stringify(command)} got ${status}: ${text}`);
    return body;
  }
}

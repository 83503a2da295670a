import type { RulesetChanges } from '@tradecraft/contracts';
import { openTable } from '@tradecraft/testing';
import type { Cluster } from './cluster';
import { Player } from './player';

/** Each turn is a clue, one agent and a pass, until blue finds its eighth. */
const SCRIPT = Array.from({ length: 16 }, (_, index) => {
  const [turn, team] = [index + 1, index % 2 === 0 ? 'red' : 'blue'];
  const card = (team === 'red' ? 0 : 9) + (index >> 1);
  return [
    {
      seat: `${team} spymaster`,
      event: 'clue-given',
      order: { type: 'give-clue', turn, word: 'ocean', count: 1 },
    },
    { seat: `${team} operative`, event: 'card-revealed', order: { type: 'guess', turn, card } },
    { seat: `${team} operative`, event: 'turn-passed', order: { type: 'pass', turn } },
  ];
})
  .flat()
  .slice(0, -1);

/** A game on the clock, whose spymasters start on one node and whose operatives start on the other. */
export class LiveGame {
  private readonly acknowledged: { command: string; type: string }[] = [];

  private constructor(
    private readonly cluster: Cluster,
    private readonly id: string,
    private readonly seats: Map<string, Player>,
    private version: number,
  ) {}

  static async open(cluster: Cluster, clock: RulesetChanges = {}): Promise<LiveGame> {
    const rules = { referee: 'off', clock: 'fixed', clueSeconds: 120, guessSeconds: 120, ...clock } as const;
    const table = await openTable(cluster.apis[0], { rules });
    const urls = cluster.apis.map(({ url }) => url);
    const seats = Object.entries(table.people).map(([seat, person]) => {
      return [
        seat,
        new Player(person, table.id, seat.endsWith('spymaster') ? urls : urls.toReversed()),
      ] as const;
    });
    const game = new LiveGame(cluster, table.id, new Map(seats), table.latest.version);
    await game.untilAllAreShown();
    return game;
  }

  get players(): Player[] {
    return [...this.seats.values()];
  }

  get movesLeft(): number {
    return SCRIPT.length - this.acknowledged.length;
  }

  /** A player moves only once their own socket has shown them the move before. */
  async move(): Promise<void> {
    const { seat, event, order } = SCRIPT[this.acknowledged.length]!;
    const player = this.seats.get(seat)!;
    await player.sees(({ version }) => version >= this.version);
    const { commandId, version } = await player.send(order);
    this.acknowledged.push({ command: commandId, type: event });
    this.version = version;
  }

  /** So that its clock doesn't run out during a later test. */
  async abandon(): Promise<void> {
    if (this.movesLeft > 0) await this.players[0]?.send({ type: 'resign' });
  }

  untilAllAreShown() {
    return Promise.all(this.players.map((player) => player.sees(({ version }) => version >= this.version)));
  }

  async expectEachMoveOnceAndNoTimeout(): Promise<void> {
    const logged = await this.cluster.query(
      `select command_id as command, type from events where stream = $1 and type = any($2) order by version`,
      [`game:${this.id}`, ['clue-given', 'card-revealed', 'turn-passed', 'time-ran-out']],
    );
    expect(logged).toEqual(this.acknowledged);
  }

  close(): void {
    for (const player of this.players) player.leave();
  }
}

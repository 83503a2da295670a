import type { TestServer } from '@tradecraft/testing';
import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { repeatInTurn, SEATS } from './contender';
import { millisecondsFor, percentile, rounded } from './figures';
import { Crew, socketUrl } from './ours/crew';
import { startOurs, type Ours } from './ours/ours';
import { RawSocket } from './raw-socket';
import type { Services } from './services';

const THINKING_MS = [5000, 10_000] as const;
const SAMPLE_EVERY_MS = 5000;

const residentMegabytes = ({ pid }: TestServer) =>
  Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024);

/** Its least in a minute is close to what the server keeps, as against garbage and what the allocator holds on to. */
async function heapMegabytes(server: TestServer): Promise<number> {
  const { text } = await (await server.admin()).request('GET', '/metrics');
  return Math.round(Number(/^nodejs_heap_size_used_bytes (\d+)/m.exec(text)?.[1]) / 2 ** 20);
}

/** Spectators who follow one table from game to game. One more never reads what it is sent. */
class Crowd {
  views = 0;
  dropped = 0;
  stalledWasDropped = false;
  private sockets: RawSocket[] = [];
  private stalled?: RawSocket;
  private game?: string;

  async gather(server: TestServer, size: number): Promise<void> {
    const counting = { arrived: () => this.views++, failed: () => this.dropped++ };
    this.sockets = await repeatInTurn(size, 50, () => RawSocket.open(socketUrl(server), counting));
    const stalling = { arrived: () => {}, failed: () => (this.stalledWasDropped = true) };
    this.stalled = await RawSocket.open(socketUrl(server), stalling);
    this.stalled.socket.pause();
    this.sockets.push(this.stalled);
  }

  follow(game: string): void {
    for (const socket of this.sockets) {
      if (this.game) socket.send({ type: 'unwatch', game: this.game });
      socket.send({ type: 'watch', game });
    }
    this.game = game;
  }

  /** A socket that reads nothing doesn't learn that it was closed. */
  async wakeTheStalled(): Promise<void> {
    this.stalled?.socket.resume();
    await sleep(1000);
  }
}

/** Four people who play game after game. */
class Regulars {
  acknowledged = 0;
  private game = '';
  private moves: (() => Promise<void>)[] = [];

  constructor(
    private readonly crew: Crew,
    private readonly crowd?: Crowd,
  ) {}

  /** Each table begins somewhere in its first game, so that games end all the time and not all at once. */
  async sitDown(): Promise<this> {
    await this.dealIfOver();
    for (let played = randomInt(this.moves.length); played > 0; played--) await this.move();
    return this;
  }

  async playUntil(end: number, latencies: number[]): Promise<void> {
    for (let pause = randomInt(THINKING_MS[1]); Date.now() + pause < end; pause = randomInt(...THINKING_MS)) {
      await sleep(pause);
      await this.dealIfOver();
      latencies.push(await millisecondsFor(() => this.move()));
    }
  }

  private async move(): Promise<void> {
    await this.moves.shift()?.();
    this.acknowledged++;
  }

  private async dealIfOver(): Promise<void> {
    if (this.moves.length > 0) return;
    if (this.game) this.crew.leave(this.game);
    ({ game: this.game, moves: this.moves } = await this.crew.deal());
    this.crowd?.follow(this.game);
  }
}

async function storedMoves({ db }: Ours): Promise<number> {
  const { rows } = await db.query<{ count: string }>(`
    select count(distinct command_id) from events where type in ('clue-given', 'card-revealed', 'turn-passed')`);
  return Number(rows[0]?.count);
}

/** A refused move or a player's closed socket ends the run with that error. */
export async function measureScale(services: Services, games: number, minutes: number) {
  const ours = await services.keep(startOurs(await services.storage('scale')));
  const crowd = new Crowd();
  await crowd.gather(ours.server, games);
  const tables = await repeatInTurn(games, 10, async (index) => {
    if (index % 250 === 0) console.error(`Seating table ${index + 1} of ${games}`);
    return new Regulars(await Crew.gather(ours.server), index === 0 ? crowd : undefined).sitDown();
  });
  await ours.settle();

  const [began, latencies, samples] = [Date.now(), [] as number[], [] as number[][]];
  const heaps: Promise<number>[][] = [];
  const sampling = setInterval(() => {
    const minute = Math.min(minutes - 1, Math.floor((Date.now() - began) / 60_000));
    if (!samples[minute]) console.error(`Minute ${minute + 1} of ${minutes}`);
    (samples[minute] ??= []).push(residentMegabytes(ours.server));
    // A sample that is cut off must not hide the error that ended the run.
    (heaps[minute] ??= []).push(heapMegabytes(ours.server).catch(() => Infinity));
  }, SAMPLE_EVERY_MS);
  const playing = tables.map((table) => table.playUntil(began + minutes * 60_000, latencies));
  await Promise.all(playing).finally(() => clearInterval(sampling));
  await crowd.wakeTheStalled();

  const acknowledged = tables.reduce((sum, table) => sum + table.acknowledged, 0);
  return {
    sockets: games * (SEATS.length + 1),
    moves: { timed: latencies.length, acknowledged, stored: await storedMoves(ours) },
    moveMs: { p50: rounded(percentile(latencies, 0.5)), p99: rounded(percentile(latencies, 0.99)) },
    spectators: { views: crowd.views, dropped: crowd.dropped, stalledWasDropped: crowd.stalledWasDropped },
    peakMegabytesByMinute: samples.map((minute) => Math.max(...minute)),
    leastHeapMegabytesByMinute: await Promise.all(
      heaps.map(async (minute) => Math.min(...(await Promise.all(minute)))),
    ),
  };
}

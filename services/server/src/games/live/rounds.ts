import type { Timers } from '../../platform/timers';
import type { Traffic } from '../../platform/traffic';
import type { Connection } from './connection';
import { encode } from './frames';

const TICK_MS = 25;
/** Every page that is told asks again, so this is also how fast a topic's requests come: 160 a second. */
const PAGES_IN_A_TICK = 4;
/** A larger crowd is told faster, so that its last page is no later than this if the server keeps up. */
const LONGEST_ROUND_MS = 5000;
/** With more reads waiting than this, telling more pages would only lengthen the queue. */
const BUSY_FROM_READS = 16;
/** Even then each topic tells one page in this many ticks, so that none is starved. */
const TICKS_WHILE_BUSY = 4;

interface Round {
  waiting: Set<Connection>;
  pace: number;
}

/** Tells a topic's pages a few at a time. A page that is still waiting to be told of one change is told once of all. */
export class Rounds {
  private readonly rounds = new Map<string, Round>();
  private readonly tickSoon: () => void;
  private ticks = 0;

  constructor(
    timers: Timers,
    private readonly traffic: Traffic,
  ) {
    this.tickSoon = timers.throttle('Telling subscribers', TICK_MS, () => this.tick());
  }

  add(topic: string, connections: Iterable<Connection>): void {
    const round = this.rounds.get(topic) ?? { waiting: new Set(), pace: PAGES_IN_A_TICK };
    for (const connection of connections) round.waiting.add(connection);
    round.pace = Math.max(round.pace, Math.ceil((round.waiting.size * TICK_MS) / LONGEST_ROUND_MS));
    this.rounds.set(topic, round);
    this.tickSoon();
  }

  private tick(): void {
    const isBusy = this.traffic.waitingReads > BUSY_FROM_READS;
    const trickle = Number(this.ticks++ % TICKS_WHILE_BUSY === 0);
    for (const [topic, { waiting, pace }] of this.rounds) {
      const frame = encode({ type: 'changed', topic });
      let left = isBusy ? trickle : pace;
      for (const connection of waiting) {
        if (left-- === 0) break;
        waiting.delete(connection);
        if (connection.topics.has(topic)) connection.send(frame);
      }
      if (waiting.size === 0) this.rounds.delete(topic);
    }
    if (this.rounds.size > 0) this.tickSoon();
  }
}

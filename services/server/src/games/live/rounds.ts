import type { Timers } from '../../platform/timers';
import type { Connection } from './connection';
import { encode } from './frames';

const TICK_MS = 25;
/** Every page that is told asks again, so this is also how fast a topic's requests come: 160 a second. */
const PAGES_IN_A_TICK = 4;
/** A larger crowd is told faster, so that its last page is no later than this. */
const LONGEST_ROUND_MS = 5000;

interface Round {
  waiting: Set<Connection>;
  pace: number;
}

/** Tells a topic's pages a few at a time. A page that is still waiting to be told of one change is told once of all. */
export class Rounds {
  private readonly rounds = new Map<string, Round>();
  private readonly tickSoon: () => void;

  constructor(timers: Timers) {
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
    for (const [topic, { waiting, pace }] of this.rounds) {
      const frame = encode({ type: 'changed', topic });
      let left = pace;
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

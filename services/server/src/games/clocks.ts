import { Injectable } from '@nestjs/common';
import {
  decide,
  nextDeadline,
  SYSTEM,
  uncreditedSince,
  type Game,
  type GameState,
  type InternalOrder,
} from '@tradecraft/rules';
import { randomInt, randomUUID } from 'node:crypto';
import { Uptime } from '../platform/uptime';
import { GameStreams } from './game-streams';
import { Judge } from './judge';

export const AFTER_AN_OUTAGE = Number.MAX_SAFE_INTEGER;

/** When the sweep must visit a game. A guess delay ends with no help, and needs only its credit. */
export const sweepTime = (state: GameState): number | null =>
  nextDeadline(state) ?? (uncreditedSince(state) === null ? null : AFTER_AN_OUTAGE);

/** Does to a game what the passing of time has made due. */
@Injectable()
export class Clocks {
  constructor(
    private readonly streams: GameStreams,
    private readonly uptime: Uptime,
    private readonly judge: Judge,
  ) {}

  /** Lost time is credited before anything expires. Every command asks this first, so it is credited once. */
  async due(state: GameState): Promise<InternalOrder | undefined> {
    const since = uncreditedSince(state);
    if (since === null) return undefined;
    const lost = await this.uptime.lostSince(since);
    if (lost > 0) return { type: 'credit-outage', milliseconds: lost };
    return (nextDeadline(state) ?? Infinity) <= Date.now() ? { type: 'expire' } : undefined;
  }

  /** How much of the time for an appeal has gone in outages. */
  async lostToAppeal({ decidedAt }: Game): Promise<number> {
    return decidedAt === undefined ? 0 : this.uptime.lostSince(decidedAt);
  }

  /** Any number of nodes may do this at once: the append at the expected version lets one of them through. */
  async settle(id: string): Promise<void> {
    for (;;) {
      const outcome = await this.streams.execute(
        id,
        { commandId: randomUUID(), actor: null },
        async (state) => {
          const order = await this.due(state);
          const judge = (word: string) => this.judge.check(state.game, word);
          const context = { actor: SYSTEM, now: Date.now(), random: randomInt, newId: randomUUID, judge };
          return order ? decide(state, order, context) : { events: [] };
        },
      );
      if ('refusal' in outcome || outcome.events.length === 0) return;
    }
  }
}

import { Injectable } from '@nestjs/common';
import {
  decide,
  nextDeadline,
  runningDeadline,
  SYSTEM,
  type GameState,
  type InternalOrder,
} from '@tradecraft/rules';
import { randomInt, randomUUID } from 'node:crypto';
import { Uptime } from '../platform/uptime';
import { GameStreams } from './game-streams';
import { Judge } from './judge';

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
    const deadline = nextDeadline(state);
    if (deadline === null) return undefined;
    const lost = runningDeadline(state.game) === null ? 0 : await this.uptime.lostSince(state.game.updatedAt);
    if (lost > 0) return { type: 'credit-outage', milliseconds: lost };
    return deadline <= Date.now() ? { type: 'expire' } : undefined;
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

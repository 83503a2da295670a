import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { isCorrespondence, MINUTE_MS } from '@tradecraft/contracts';
import { EventLog, Streams } from '@tradecraft/event-store';
import { EMPTY_STATE, evolve, type GameEvent, type GameState } from '@tradecraft/rules';
import { gamesInMemory } from '../platform/metrics';
import { Sweeps } from '../platform/sweeps';
import { GAME } from './games.messages';

const FORGET_EVERY_MS = 2000;
/** A game that has just ended is still read for its result, its rematch and its match, and so is a correspondence game that has just moved. */
const KEEP_MS = { resting: 2000, live: 5 * MINUTE_MS };

@Injectable()
export class GameStreams extends Streams<GameState, GameEvent> implements OnApplicationBootstrap {
  /** A game that a socket watches stays in memory. */
  isWatched: (id: string) => boolean = () => false;

  constructor(
    log: EventLog,
    private readonly sweeps: Sweeps,
  ) {
    super(log, { category: GAME, initial: EMPTY_STATE, evolve });
  }

  onApplicationBootstrap(): void {
    this.sweeps.add('Forgetting games', { awake: FORGET_EVERY_MS, asleep: 5 * FORGET_EVERY_MS }, () => {
      const kept = this.forgetUnused((id, { game }) => {
        if (this.isWatched(id)) return Infinity;
        return game.status === 'finished' || isCorrespondence(game.rules) ? KEEP_MS.resting : KEEP_MS.live;
      });
      return Promise.resolve(gamesInMemory.set(kept));
    });
  }
}

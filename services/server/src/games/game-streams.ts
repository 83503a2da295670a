import { Injectable } from '@nestjs/common';
import { EventLog, Streams } from '@tradecraft/event-store';
import { EMPTY_STATE, evolve, type GameEvent, type GameState } from '@tradecraft/rules';
import { GAME } from './games.messages';

@Injectable()
export class GameStreams extends Streams<GameState, GameEvent> {
  constructor(log: EventLog) {
    super(log, { category: GAME, initial: EMPTY_STATE, evolve });
  }
}

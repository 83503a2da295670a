import { Injectable } from '@nestjs/common';
import type { Game } from '@tradecraft/rules';
import { spectatorDelay } from '../../access/delay';
import { Signals } from '../../platform/signals';
import { Timers } from '../../platform/timers';
import { GameStreams } from '../game-streams';
import { Presence } from './presence';

/** Tells a tournament's control room, on the topic `tables:ID`, when one of its games or its attendance changes. */
@Injectable()
export class TablesTopic {
  constructor(signals: Signals, timers: Timers, streams: GameStreams, presence: Presence) {
    const tell = (game?: Game) => {
      if (game?.fixture) signals.send('changed', `tables:${game.fixture.tournament}`);
    };
    presence.onChange((id) => tell(streams.peek(id)?.game));
    streams.onChange((_id, { game }, previous) => {
      // Anyone may subscribe, so a spymaster's private act must not show here.
      if (!game.fixture || game.version === previous.game.version) return;
      tell(game);
      const delay = spectatorDelay(game.rules);
      if (delay > 0) timers.after('Telling delayed control rooms', delay, () => tell(game));
    });
  }
}

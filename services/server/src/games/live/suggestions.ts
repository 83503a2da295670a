import { Injectable } from '@nestjs/common';
import type { ClientMessage, Team } from '@tradecraft/contracts';
import { isGuessing, isPlaying, mayMove, seatOf } from '@tradecraft/rules';
import { Signals } from '../../platform/signals';
import type { Viewer } from '../../platform/viewer';
import { GameStreams } from '../game-streams';
import { refusedByRules } from '../refusals';
import { encode } from './frames';
import { Rooms } from './rooms';

declare module '../../platform/signals' {
  interface SignalKinds {
    suggestion: { game: string; turn: number; person: string; cards: number[]; team: Team };
  }
}

/** Pointing at cards. Only whoever is guessing can point, only their team sees it, and nothing is stored. */
@Injectable()
export class Suggestions {
  constructor(
    private readonly streams: GameStreams,
    private readonly signals: Signals,
    rooms: Rooms,
  ) {
    signals.on('suggestion', ({ team, ...suggestion }) => {
      const room = rooms.get(suggestion.game);
      if (!room) return;
      const message = encode({ type: 'suggestion', ...suggestion });
      for (const connection of room.watchers.keys()) {
        const seat = seatOf(room.state.game, connection.viewer?.id ?? null);
        if (seat && (seat.team ?? team) === team) connection.send(message);
      }
    });
  }

  async suggest(
    viewer: Viewer,
    { game: id, turn, cards }: Extract<ClientMessage, { type: 'suggest' }>,
  ): Promise<void> {
    const { game } = await this.streams.load(id);
    const seat = seatOf(game, viewer.id);
    if (!seat) throw refusedByRules({ code: 'not-seated' });
    if (!isPlaying(game) || !isGuessing(game) || !mayMove(game, seat))
      throw refusedByRules({ code: 'not-your-turn' });
    if (turn !== game.turn.number) throw refusedByRules({ code: 'stale-turn' });
    if (cards.some((card) => card >= game.cards.length)) throw refusedByRules({ code: 'no-such-card' });
    this.signals.send('suggestion', {
      game: id,
      turn,
      person: viewer.id,
      cards,
      team: seat.team ?? game.turn.team,
    });
  }
}

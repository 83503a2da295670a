import { Injectable } from '@nestjs/common';
import { catchUp, EventLog, type Recorded } from '@tradecraft/event-store';
import { fold, type Game, type GameEvent } from '@tradecraft/rules';
import { HiddenText, isClueHidden, replaceHiddenClues } from '../access/hidden-text';
import { Database, type Tables, type Trx } from '../platform/database';
import { Followers, type Projection } from '../platform/followers';
import { scopeOf } from '../platform/scope';
import { GAME } from './games.messages';

const rowsOf = (game: Game): Tables['hidden_clues'][] =>
  game.clues
    .filter(({ turn }) => isClueHidden(game, turn))
    .map(({ turn, word }) => ({
      game: game.id,
      turn,
      word,
      scope: game.hiddenFromSeat?.includes(turn) ? null : scopeOf(game.fixture?.league),
    }));

/** Lists the hidden clues' words, so that they can be kept out of every text that quotes them. */
@Injectable()
export class HiddenCluesProjection implements Projection<GameEvent> {
  readonly name = 'hidden-clues';
  readonly version = 1;
  readonly tables = ['hidden_clues'] as const;
  readonly categories = [GAME];
  readonly types: GameEvent['type'][] = ['clue-hidden', 'clue-restored'];

  constructor(
    followers: Followers,
    private readonly db: Database,
    private readonly log: EventLog,
    private readonly hidden: HiddenText,
  ) {
    followers.addProjection(this);
  }

  /** Hiding holds from the moment that it is acknowledged, so its command doesn't wait for a worker. */
  async enforce(): Promise<void> {
    await catchUp<Tables, GameEvent>(this.db, this.log, this);
    this.hidden.announce();
  }

  async apply(trx: Trx, batch: Recorded<GameEvent>[]): Promise<void> {
    const through = batch.at(-1)?.position ?? 0;
    for (const stream of new Set(batch.map(({ stream }) => stream))) {
      const { game } = fold(await this.log.readHistory<Tables, GameEvent>(trx, stream, through));
      await replaceHiddenClues(trx, rowsOf(game), game.id);
    }
  }

  reset(trx: Trx): Promise<void> {
    return replaceHiddenClues(trx, []);
  }
}

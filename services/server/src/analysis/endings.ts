import { Injectable } from '@nestjs/common';
import { cluePositions, type CluePosition } from '@tradecraft/analysis';
import { message } from '@tradecraft/contracts';
import type { Game, GameEvent, GameState } from '@tradecraft/rules';
import { publicAt } from '../access/delay';
import { GameViews } from '../games/game-views';
import { notFound, Refusal } from '../platform/refusal';
import type { Viewer } from '../platform/viewer';

export interface EndedGame {
  state: GameState;
  events: readonly GameEvent[];
}

export const isEndPublic = ({ endedAt, imported, rules }: Game): boolean =>
  endedAt !== undefined &&
  (imported === true || rules.spectatorDelaySeconds === 0 || publicAt(endedAt, rules) <= Date.now());

export function positionIn({ events, state }: EndedGame, turn: number): CluePosition {
  const position = cluePositions(events, state).find(({ clue }) => clue.turn === turn);
  if (!position) throw notFound(message('refusal.analysis.noClue', { turn }));
  return position;
}

/** The one way in to whatever is derived from a game's key. */
@Injectable()
export class Endings {
  constructor(private readonly views: GameViews) {}

  /** A game in play and one whose end is still delayed are refused alike, and for its players too. */
  async open(id: string, viewer: Viewer | null): Promise<EndedGame> {
    const visible = await this.views.open(id, viewer);
    const { state } = visible;
    if (!isEndPublic(state.game))
      throw new Refusal(409, 'not-finished', message('refusal.analysis.tooEarly'));
    if (!state.game.published || state.game.cards.length === 0)
      throw new Refusal(409, 'never-dealt', message('refusal.games.neverDealt'));
    return { state, events: await this.views.historyOf(visible) };
  }
}

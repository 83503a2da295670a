import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { GameView, Overlay } from '@tradecraft/contracts';
import { GetBroadcast, GetGame } from '../games/games.messages';
import { Database } from '../platform/database';
import { noSuchOverlay } from './overlay-links';

/** It names no game and no league, so a link shows the table and opens no other door. */
function overlayOf(view: GameView): Overlay {
  const { mode, status, teams, seats, cards, clues, turn, pause, result, delayed } = view;
  return {
    ...{ mode, status, teams, seats, cards, clues, turn, pause, result, delayed },
    case: view.case,
    timeouts: view.timeouts,
    title: view.fixture?.title,
    titleMessage: view.fixture?.titleMessage,
    pack: { language: view.pack.language },
    rules: { duetTurns: view.rules.duetTurns },
    now: Date.now(),
  };
}

/** It never looks at who is asking: the browser in a streamer's OBS may well be signed in as a spymaster. */
@Injectable()
export class OverlayFeed {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
  ) {}

  async show(token: string): Promise<Overlay> {
    const row = await this.db
      .selectFrom('overlays')
      .leftJoin('next_games', 'next_games.game', 'overlays.showing')
      .select(['showing', 'by_staff', 'next'])
      .where('token', '=', token)
      .executeTakeFirst();
    if (!row) throw noSuchOverlay();

    const look = (game: string) =>
      this.queries.execute(row.by_staff ? new GetBroadcast(game) : new GetGame(game, null));
    const view = await look(row.showing);
    const next = view.status === 'finished' && row.next ? await look(row.next) : undefined;
    // The final board stays up until there is play to show.
    if (!next || next.status === 'lobby') return overlayOf(view);
    await this.db.updateTable('overlays').set({ showing: next.id }).where('token', '=', token).execute();
    return overlayOf(next);
  }
}

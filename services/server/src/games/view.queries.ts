import { QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { message, type GameView } from '@tradecraft/contracts';
import { gameAtVersion } from '@tradecraft/rules';
import { Refusal } from '../platform/refusal';
import { Written } from '../platform/written';
import { GetBroadcast, GetGame, GetGameState, GetLateView, ShowGame, ShowMove } from './games.messages';
import { LongAbsences } from './live/long-absences';
import { Rooms } from './live/rooms';
import { noSuchGame } from './refusals';
import { GameViews } from './game-views';

@QueryHandler(ShowGame)
export class ShowGameHandler implements IQueryHandler<ShowGame> {
  constructor(private readonly views: GameViews) {}

  async execute({ state, viewer }: ShowGame): Promise<GameView> {
    await this.views.admit(state, viewer);
    return this.views.view(await this.views.visibleTo(state, viewer));
  }
}

@QueryHandler(ShowMove)
export class ShowMoveHandler implements IQueryHandler<ShowMove> {
  constructor(
    private readonly views: GameViews,
    private readonly rooms: Rooms,
  ) {}

  async execute({ state, viewer }: ShowMove): Promise<GameView | Written<GameView>> {
    await this.views.admit(state, viewer);
    const visible = await this.views.visibleTo(state, viewer);
    return visible.delay ? this.views.view(visible) : new Written(await this.rooms.write(visible));
  }
}

@QueryHandler(GetGame)
export class GetGameHandler implements IQueryHandler<GetGame> {
  constructor(
    private readonly views: GameViews,
    private readonly absences: LongAbsences,
  ) {}

  async execute({ game, viewer, version }: GetGame): Promise<GameView> {
    const visible = await this.views.open(game, viewer);
    if (viewer) this.absences.sight(visible.state.game, viewer.id);
    const latest = visible.state.game.version;
    if (version === undefined || version === latest) return this.views.view(visible);
    if (version > latest)
      throw new Refusal(404, 'no-such-version', message('refusal.games.noSuchVersion', { latest }));
    return this.views.view(visible, gameAtVersion(await this.views.historyOf(visible), version));
  }
}

@QueryHandler(GetLateView)
export class GetLateViewHandler implements IQueryHandler<GetLateView> {
  constructor(
    private readonly views: GameViews,
    private readonly queries: QueryBus,
  ) {}

  async execute({ game }: GetLateView): Promise<{ view: GameView; nextAt?: number }> {
    const state = await this.queries.execute(new GetGameState(game));
    if (!state) throw noSuchGame();
    const visible = await this.views.visibleTo(state, null);
    return { view: await this.views.view(visible), nextAt: visible.delay?.nextAt };
  }
}

@QueryHandler(GetBroadcast)
export class GetBroadcastHandler implements IQueryHandler<GetBroadcast> {
  constructor(private readonly queries: QueryBus) {}

  async execute({ game }: GetBroadcast): Promise<GameView> {
    return (await this.queries.execute(new GetLateView(game))).view;
  }
}

import { QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { message, type GameView } from '@tradecraft/contracts';
import { gameAtVersion } from '@tradecraft/rules';
import { Refusal } from '../platform/refusal';
import { GetBroadcast, GetGame, GetGameState, ShowGame } from './games.messages';
import { noSuchGame } from './refusals';
import { Sight } from './sight';

@QueryHandler(ShowGame)
export class ShowGameHandler implements IQueryHandler<ShowGame> {
  constructor(private readonly sight: Sight) {}

  async execute({ state, viewer }: ShowGame): Promise<GameView> {
    await this.sight.admit(state, viewer);
    return this.sight.view(await this.sight.glimpse(state, viewer));
  }
}

@QueryHandler(GetGame)
export class GetGameHandler implements IQueryHandler<GetGame> {
  constructor(private readonly sight: Sight) {}

  async execute({ game, viewer, version }: GetGame): Promise<GameView> {
    const glimpse = await this.sight.open(game, viewer);
    const latest = glimpse.state.game.version;
    if (version === undefined || version === latest) return this.sight.view(glimpse);
    if (version > latest)
      throw new Refusal(404, 'no-such-version', message('refusal.games.noSuchVersion', { latest }));
    return this.sight.view(glimpse, gameAtVersion(await this.sight.historyOf(glimpse), version));
  }
}

@QueryHandler(GetBroadcast)
export class GetBroadcastHandler implements IQueryHandler<GetBroadcast> {
  constructor(
    private readonly sight: Sight,
    private readonly queries: QueryBus,
  ) {}

  async execute({ game }: GetBroadcast): Promise<GameView> {
    const state = await this.queries.execute(new GetGameState(game));
    if (!state) throw noSuchGame();
    return this.sight.view(await this.sight.glimpse(state, null));
  }
}

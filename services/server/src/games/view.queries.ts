import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { GameView } from '@tradecraft/contracts';
import { gameAtVersion } from '@tradecraft/rules';
import { Refusal } from '../platform/refusal';
import { GetGame, ShowGame } from './games.messages';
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
      throw new Refusal(404, 'no-such-version', `This game has reached version ${latest}.`);
    return this.sight.view(glimpse, gameAtVersion(await this.sight.historyOf(glimpse), version));
  }
}

import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CASUAL_RULES, changeRules, MODE_INFO } from '@tradecraft/contracts';
import { createGame, type GameState } from '@tradecraft/rules';
import { randomUUID } from 'node:crypto';
import { Dealer, SERIES_LENGTH } from './dealer';
import { GameStreams } from './game-streams';
import { CreateGame } from './games.messages';
import { refusedByRules } from './refusals';

@CommandHandler(CreateGame)
export class CreateGameHandler implements ICommandHandler<CreateGame> {
  constructor(
    private readonly streams: GameStreams,
    private readonly dealer: Dealer,
  ) {}

  async execute({ order }: CreateGame): Promise<GameState> {
    const {
      id = randomUUID(),
      creator,
      mode,
      pack = MODE_INFO[mode].defaultPack,
      deal,
      seats,
      fixture,
      listed,
    } = order;
    const rules = changeRules(CASUAL_RULES, order.rules);
    const settings = await this.dealer.settingsFor(mode, rules, pack, { preset: deal !== undefined });
    const door = listed === undefined ? undefined : { listed, byInvitation: listed, renewals: 0 };
    const invitation = door ? randomUUID() : order.invitation;
    const setup = {
      id,
      ...settings,
      door,
      ...order.hosting,
      fixture,
      series: order.series?.slice(0, SERIES_LENGTH),
    };

    const decision = createGame({ setup, seats, deal, invitation }, { at: Date.now(), by: creator });
    if ('refusal' in decision) throw refusedByRules(decision.refusal);
    return this.streams.create(id, { commandId: id, actor: creator }, decision.events);
  }
}

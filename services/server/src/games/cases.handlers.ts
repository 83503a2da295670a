import {
  CommandBus,
  CommandHandler,
  QueryHandler,
  type ICommandHandler,
  type IQueryHandler,
} from '@nestjs/cqrs';
import { explainGameRefusal } from '@tradecraft/contracts';
import { appealDeadline, barFromResult, isRecused, type GameState } from '@tradecraft/rules';
import { randomUUID } from 'node:crypto';
import { actorIn } from './actor';
import { Clocks } from './clocks';
import { GameStaff } from './game-staff';
import { GameViews } from './game-views';
import {
  GetAppealWindow,
  IsRecused,
  ReleaseLapsedClaim,
  SendGameCommand,
  WhyResultIsFixed,
} from './games.messages';

@QueryHandler(GetAppealWindow)
export class GetAppealWindowHandler implements IQueryHandler<GetAppealWindow> {
  constructor(
    private readonly views: GameViews,
    private readonly clocks: Clocks,
  ) {}

  async execute({ game: id, viewer }: GetAppealWindow) {
    const { game } = (await this.views.open(id, viewer)).state;
    return { closesAt: appealDeadline(game, await this.clocks.lostToAppeal(game)) };
  }
}

@QueryHandler(IsRecused)
export class IsRecusedHandler implements IQueryHandler<IsRecused> {
  constructor(private readonly staff: GameStaff) {}

  async execute({ state, viewer }: IsRecused): Promise<boolean> {
    return isRecused(state, await this.staff.forAppeal(state, actorIn(state.game, viewer)));
  }
}

@QueryHandler(WhyResultIsFixed)
export class WhyResultIsFixedHandler implements IQueryHandler<WhyResultIsFixed> {
  constructor(
    private readonly staff: GameStaff,
    private readonly clocks: Clocks,
  ) {}

  async execute({ state, viewer, turn }: WhyResultIsFixed) {
    const { game } = state;
    const clue = game.clues.find((given) => given.turn === turn);
    const actor = await this.staff.forAppeal(state, actorIn(game, viewer));
    const lost = await this.clocks.lostToAppeal(game);
    const barred = clue && barFromResult(state, clue, { actor, now: Date.now(), lost });
    return barred && explainGameRefusal(barred.refusal);
  }
}

@CommandHandler(ReleaseLapsedClaim)
export class ReleaseLapsedClaimHandler implements ICommandHandler<ReleaseLapsedClaim> {
  constructor(
    private readonly staff: GameStaff,
    private readonly commands: CommandBus,
  ) {}

  async execute({ state }: ReleaseLapsedClaim): Promise<GameState> {
    const person = await this.staff.lapsedHolder(state);
    if (!person) return state;
    const order = { type: 'release-claim', person } as const;
    return this.commands.execute(new SendGameCommand(state.game.id, 'system', randomUUID(), order));
  }
}

import { CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { seatView } from '@tradecraft/bots';
import { deriveId } from '@tradecraft/event-store';
import type { GameState } from '@tradecraft/rules';
import { SendGameCommand } from '../games/games.messages';
import { log } from '../platform/log';
import { Refusal } from '../platform/refusal';
import { MoveAsBot } from './bots.messages';
import { Thinker } from './thinker';

const MOST_CLUES_TRIED = 5;

@CommandHandler(MoveAsBot)
export class MoveAsBotHandler implements ICommandHandler<MoveAsBot> {
  constructor(
    private readonly thinker: Thinker,
    private readonly commands: CommandBus,
  ) {}

  async execute({ state, seat }: MoveAsBot): Promise<GameState | undefined> {
    const { person } = seat;
    const view = seatView(state, person);
    const commandId = deriveId('bot', view.id, person, `${view.version}.${view.privateVersion}`);

    // A league's precedents can ban a clue that the bot's own referee passes.
    for (const avoid: string[] = []; avoid.length < MOST_CLUES_TRIED;) {
      const move = await this.thinker.think({ ...seat, view, avoid });
      if (!move) break;
      try {
        return await this.commands.execute(new SendGameCommand(view.id, { id: person }, commandId, move));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        log.debug({ game: view.id, code: error.code }, "A bot's move was refused");
        if (error.code !== 'invalid-clue' || move.type !== 'give-clue') break;
        avoid.push(move.word);
      }
    }
    return undefined;
  }
}

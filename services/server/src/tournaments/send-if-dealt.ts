import type { CommandBus } from '@nestjs/cqrs';
import type { InternalOrder } from '@tradecraft/rules';
import { randomUUID } from 'node:crypto';
import { SendGameCommand } from '../games/games.messages';
import { Refusal } from '../platform/refusal';

/** Carries a change into a game. One that is ordered but not dealt yet is passed over, and gets it when it is dealt. */
export async function sendIfDealt(commands: CommandBus, game: string, order: InternalOrder): Promise<void> {
  await commands.execute(new SendGameCommand(game, 'system', randomUUID(), order)).catch((error: unknown) => {
    if (!(error instanceof Refusal && error.status === 404)) throw error;
  });
}

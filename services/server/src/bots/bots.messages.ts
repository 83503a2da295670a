import { Command } from '@nestjs/cqrs';
import type { Duty } from '@tradecraft/bots';
import type { GameState } from '@tradecraft/rules';

/**
 * Has a bot think from one seat's view and send its move as that seat. Sending it again changes nothing.
 * Resolves to the game after the move, or to undefined if the game has moved on meanwhile.
 */
export class MoveAsBot extends Command<GameState | undefined> {
  constructor(
    readonly state: GameState,
    readonly seat: { person: string; task: Duty['task']; sloppiness?: number },
  ) {
    super();
  }
}

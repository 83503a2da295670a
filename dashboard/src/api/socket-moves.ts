import type { GameCommand, GameView } from '@tradecraft/contracts';
import { ApiError } from './api-error';
import { connection, hear, send } from './socket';

/** A socket can look open long after it has died, and a clock is running. */
const ANSWER_WITHIN_MS = 2000;

const MOVES: ReadonlySet<GameCommand['type']> = new Set(['give-clue', 'guess', 'pass']);

/**
 * Sends a move on the socket, and gives the view that follows it. Undefined means that HTTP must settle it: the move
 * may or may not have been made.
 */
export function moveBySocket(game: string, command: GameCommand): Promise<GameView | undefined> {
  if (!MOVES.has(command.type) || connection.get() !== 'online') return Promise.resolve(undefined);
  const id = command.commandId;
  return new Promise((resolve, reject) => {
    let view: GameView | undefined;
    const end = (settle: () => void) => {
      clearTimeout(silence);
      stopHearing();
      settle();
    };
    const silence = setTimeout(() => end(() => resolve(undefined)), ANSWER_WITHIN_MS);
    const stopHearing = hear((message) => {
      if (message.type === 'view' && message.view.id === game) view = message.view;
      if (message.type === 'ok' && message.id === id)
        end(() => resolve(view && view.version >= (message.version ?? 0) ? view : undefined));
      if (message.type !== 'refused' || message.id !== id) return;
      // The socket's session may be older than the page's.
      const isFinal = message.status < 500 && message.status !== 401;
      end(() => (isFinal ? reject(new ApiError(message)) : resolve(undefined)));
    });
    send({ type: 'command', id, game, command });
  });
}

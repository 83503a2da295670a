import { z } from 'zod';
import { Id } from './common';
import { CardIndex, GameCommand, TurnNumber } from './games/commands';
import type { GameView } from './games/view';
import { fault } from './input-faults';
import type { Person } from './people';

const request = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({
    type: z.literal(type),
    id: z.union([z.string().max(64), z.number()]).optional(),
    ...shape,
  });

/** Such as `chat:GAME`, `games`, `cases` or `tournament:ID`. A topic only says that something changed. */
const Topic = z.string().regex(/^[a-z-]{1,30}(:[\w-]{1,64})?$/, fault('topic'));

export const ClientMessage = z.discriminatedUnion('type', [
  request('command', { game: Id, command: GameCommand }),
  request('watch', { game: Id }),
  request('unwatch', { game: Id }),
  request('suggest', { game: Id, turn: TurnNumber, cards: z.array(CardIndex).max(25) }),
  request('subscribe', { topic: Topic }),
  request('unsubscribe', { topic: Topic }),
  request('ping', {}),
]);
export type ClientMessage = z.infer<typeof ClientMessage>;
export type MessageId = ClientMessage['id'];

/** Every client message gets exactly one `ok`, `pong` or `refused`, which repeats its `id`. */
export type ServerMessage =
  | { type: 'hello'; person: Person | null; now: number }
  | { type: 'ok'; id?: MessageId; version?: number }
  | { type: 'pong'; id?: MessageId; now: number }
  | { type: 'refused'; id?: MessageId; status: number; code: string; detail: string }
  | { type: 'view'; view: GameView }
  | { type: 'presence'; game: string; connected: string[]; spectators: number }
  /** All the cards that this teammate now points at. It replaces their earlier suggestion. */
  | { type: 'suggestion'; game: string; turn: number; person: string; cards: number[] }
  | { type: 'changed'; topic: string };

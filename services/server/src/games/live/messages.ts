import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ClientMessage, type MessageId, type ServerMessage } from '@tradecraft/contracts';
import { malformed, problemFrom, Refusal, signInFirst } from '../../platform/refusal';
import { SendGameCommand } from '../games.messages';
import type { Connection } from './connection';
import { Presence } from './presence';
import { Rooms } from './rooms';
import { Suggestions } from './suggestions';
import { Topics } from './topics';

function parse(frame: Buffer): unknown {
  try {
    return JSON.parse(frame.toString());
  } catch {
    throw new Refusal(400, 'bad-request', 'A message must be JSON.');
  }
}

/** Even a malformed message is answered under its id, if it has a usable one. */
function idOf(message: unknown): MessageId {
  const id: unknown =
    typeof message === 'object' && message !== null ? Reflect.get(message, 'id') : undefined;
  return typeof id === 'number' || (typeof id === 'string' && id.length <= 64) ? id : undefined;
}

/** What a socket's messages mean. Nest's own dispatch isn't used: it leaves unknown and failing messages unanswered. */
@Injectable()
export class Messages {
  constructor(
    private readonly commands: CommandBus,
    private readonly rooms: Rooms,
    private readonly presence: Presence,
    private readonly suggestions: Suggestions,
    private readonly topics: Topics,
  ) {}

  /** Answers exactly once, and never throws. */
  async answer(connection: Connection, frame: Buffer): Promise<void> {
    let id: MessageId;
    try {
      const sent = parse(frame);
      id = idOf(sent);
      const { data, error } = ClientMessage.safeParse(sent);
      if (error) throw malformed(error.issues);
      connection.send((await this.handle(connection, data)) ?? { type: 'ok', id });
    } catch (error) {
      const { status, code, detail } = problemFrom(error);
      connection.send({ type: 'refused', id, status, code, detail });
    }
  }

  forget(connection: Connection): void {
    for (const game of [...connection.games]) this.unwatch(connection, game);
    for (const topic of [...connection.topics]) this.topics.unsubscribe(connection, topic);
  }

  private unwatch(connection: Connection, game: string): void {
    if (!connection.games.has(game)) return;
    this.rooms.unwatch(connection, game);
    this.presence.changed(game);
  }

  private async handle(connection: Connection, message: ClientMessage): Promise<ServerMessage | void> {
    const { viewer } = connection;
    switch (message.type) {
      case 'command': {
        if (!viewer) throw signInFirst();
        const { game, command } = message;
        const state = await this.commands.execute(
          new SendGameCommand(game, viewer, command.commandId, command),
        );
        return { type: 'ok', id: message.id, version: state.game.version };
      }
      case 'watch':
        await this.rooms.watch(connection, message.game);
        return this.presence.changed(message.game);
      case 'unwatch':
        return this.unwatch(connection, message.game);
      case 'suggest':
        if (!viewer) throw signInFirst();
        return this.suggestions.suggest(viewer, message);
      case 'subscribe':
        return this.topics.subscribe(connection, message.topic);
      case 'unsubscribe':
        return this.topics.unsubscribe(connection, message.topic);
      case 'ping':
        return { type: 'pong', id: message.id, now: Date.now() };
    }
  }
}

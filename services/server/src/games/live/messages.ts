import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ClientMessage, LIMITS, message, type MessageId, type ServerMessage } from '@tradecraft/contracts';
import { checkInput } from '../../platform/check-input';
import { commandSeconds } from '../../platform/metrics';
import { RateLimits } from '../../platform/rate-limits';
import { malformed, problemFrom, Refusal, signInFirst } from '../../platform/refusal';
import { Traffic } from '../../platform/traffic';
import { SendGameCommand } from '../games.messages';
import type { Connection } from './connection';
import { Presence } from './presence';
import { Rooms } from './rooms';
import { Suggestions } from './suggestions';
import { Topics } from './topics';

/** A client that goes on like this after being told to slow down isn't listening. */
const MAX_EXCESS = 1000;

function parse(frame: Buffer): unknown {
  try {
    return JSON.parse(frame.toString());
  } catch {
    throw new Refusal(400, 'bad-request', message('refusal.games.socket.notJson'));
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
    private readonly limits: RateLimits,
    private readonly traffic: Traffic,
  ) {}

  /** Answers exactly once, and never throws. */
  async answer(connection: Connection, frame: Buffer): Promise<void> {
    // A socket that was told to close, as after signing out, can go on sending.
    if (!connection.isOpen) return;
    let id: MessageId;
    connection.unanswered++;
    this.traffic.inFlight++;
    try {
      const sent = parse(frame);
      id = idOf(sent);
      this.admit(connection);
      checkInput(sent);
      const { data, error } = ClientMessage.safeParse(sent);
      if (error) throw malformed(error.issues);
      connection.send((await this.handle(connection, data)) ?? { type: 'ok', id });
    } catch (error) {
      const { status, code, detail } = problemFrom(error, connection.language);
      connection.send({ type: 'refused', id, status, code, detail });
      if (++connection.excess > MAX_EXCESS) connection.socket.terminate();
    } finally {
      connection.unanswered--;
      this.traffic.inFlight--;
    }
  }

  forget(connection: Connection): void {
    for (const game of [...connection.games]) this.unwatch(connection, game);
    for (const topic of [...connection.topics]) this.topics.unsubscribe(connection, topic);
  }

  private admit(connection: Connection): void {
    this.traffic.refuseIfDraining();
    if (connection.unanswered > LIMITS.messagesInFlight) {
      const detail = message('refusal.games.socket.tooManyMessages', { most: LIMITS.messagesInFlight });
      throw new Refusal(429, 'too-many-messages', detail);
    }
    this.limits.spend('messages', connection.spender);
    connection.excess = Math.max(0, connection.excess - 1);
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
        this.limits.spend('commands', viewer.id);
        const { game, command } = message;
        const began = performance.now();
        const state = await this.commands.execute(
          new SendGameCommand(game, viewer, command.commandId, command),
        );
        commandSeconds.observe((performance.now() - began) / 1000);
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

import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Spends } from '../platform/rate-limits';
import { type Call, Route } from '../platform/route';
import { ReadChat, Say } from './chat.messages';

@Controller()
export class ChatController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /games/:id/chat')
  read({ viewer, params: { id: game } }: Call<'GET /games/:id/chat'>) {
    return this.queries.execute(new ReadChat(game, viewer));
  }

  @Route('POST /games/:id/chat')
  @Spends('chat')
  async say({ viewer, params: { id: game }, body: line }: Call<'POST /games/:id/chat'>) {
    await this.commands.execute(new Say(game, viewer, line));
    return this.queries.execute(new ReadChat(game, viewer));
  }
}

import { Body, Controller, Get, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { Chat, NewChatLine } from '@tradecraft/contracts';
import { Spends } from '../platform/rate-limits';
import { Caller, IdParam, Route } from '../platform/route';
import type { Viewer } from '../platform/viewer';
import { ReadChat, Say } from './chat.messages';

@ApiTags('Games')
@Controller('games/:id/chat')
export class ChatController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route('anyone', 'The chat lines that the caller may read', Chat)
  read(@Caller() viewer: Viewer | null, @IdParam() game: string) {
    return this.queries.execute(new ReadChat(game, viewer));
  }

  @Post()
  @Spends('chat')
  @Route('person', 'Write to your team or to the table', Chat)
  async say(
    @Caller() viewer: Viewer,
    @IdParam() game: string,
    @Body({ schema: NewChatLine }) line: NewChatLine,
  ) {
    await this.commands.execute(new Say(game, viewer, line));
    return this.read(viewer, game);
  }
}

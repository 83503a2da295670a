import { Module } from '@nestjs/common';
import type { Feature } from '../platform/platform.module';
import { ChatController } from './chat.controller';
import { ReadChatHandler, SayHandler } from './chat.handlers';
import { chatHoldings } from './chat.holdings';
import { chatMigrations } from './chat.tables';
import { ReadWholeChatHandler, SetLineHiddenHandler } from './moderation.handlers';

@Module({
  controllers: [ChatController],
  providers: [ReadChatHandler, SayHandler, ReadWholeChatHandler, SetLineHiddenHandler],
})
class ChatModule {}

export const chat: Feature = { module: ChatModule, migrations: chatMigrations, holdings: chatHoldings };

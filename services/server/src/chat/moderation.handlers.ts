import {
  CommandHandler,
  QueryBus,
  QueryHandler,
  type ICommandHandler,
  type IQueryHandler,
} from '@nestjs/cqrs';
import type { ChatLine } from '@tradecraft/contracts';
import { Database } from '../platform/database';
import { Signals } from '../platform/signals';
import { chatTopic, HideChatLine, ReadWholeChat } from './chat.messages';
import { latestLines, showLines } from './lines';

@QueryHandler(ReadWholeChat)
export class ReadWholeChatHandler implements IQueryHandler<ReadWholeChat> {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
  ) {}

  async execute({ game }: ReadWholeChat): Promise<ChatLine[]> {
    return showLines(this.queries, await latestLines(this.db, game).execute());
  }
}

@CommandHandler(HideChatLine)
export class HideChatLineHandler implements ICommandHandler<HideChatLine> {
  constructor(
    private readonly db: Database,
    private readonly signals: Signals,
  ) {}

  async execute({ game, line }: HideChatLine): Promise<string | undefined> {
    const hidden = await this.db
      .updateTable('chat_lines')
      .set({ hidden: true })
      .where('id', '=', line)
      .where('game', '=', game)
      .returning('author')
      .executeTakeFirst();
    if (hidden) this.signals.send('changed', chatTopic(game));
    return hidden?.author;
  }
}

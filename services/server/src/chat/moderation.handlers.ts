import {
  CommandHandler,
  QueryBus,
  QueryHandler,
  type ICommandHandler,
  type IQueryHandler,
} from '@nestjs/cqrs';
import { message, type ChatLine } from '@tradecraft/contracts';
import { HiddenText, originOf } from '../access/hidden-text';
import { Database } from '../platform/database';
import { forbidden, notFound } from '../platform/refusal';
import { Signals } from '../platform/signals';
import { chatTopic, ReadWholeChat, SetLineHidden } from './chat.messages';
import { latestLines, showLines } from './lines';

@QueryHandler(ReadWholeChat)
export class ReadWholeChatHandler implements IQueryHandler<ReadWholeChat> {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly hidden: HiddenText,
  ) {}

  async execute({ game }: ReadWholeChat): Promise<ChatLine[]> {
    const redact = await this.hidden.redactorFor(originOf(game));
    return showLines(this.queries, redact, await latestLines(this.db, game.id).execute());
  }
}

@CommandHandler(SetLineHidden)
export class SetLineHiddenHandler implements ICommandHandler<SetLineHidden> {
  constructor(
    private readonly db: Database,
    private readonly signals: Signals,
  ) {}

  async execute({ game, line: id, hiding: { hidden, byStaff } }: SetLineHidden): Promise<string | undefined> {
    const line = await this.db
      .selectFrom('chat_lines')
      .selectAll()
      .where((row) => row.and({ id, game }))
      .executeTakeFirst();
    if (!line) throw notFound(message('refusal.moderation.noChatLine'));
    if (!hidden && line.hidden && !line.hidden_from_seat && !byStaff)
      throw forbidden(message('refusal.moderation.hiddenByStaff'));

    const changed = await this.db
      .updateTable('chat_lines')
      .set({ hidden, hidden_from_seat: hidden && !byStaff })
      .where((row) => row.and({ id, hidden: !hidden }))
      .returning('author')
      .executeTakeFirst();
    if (changed) this.signals.send('changed', chatTopic(game));
    return changed?.author;
  }
}

import {
  CommandHandler,
  QueryBus,
  QueryHandler,
  type ICommandHandler,
  type IQueryHandler,
} from '@nestjs/cqrs';
import type { Chat } from '@tradecraft/contracts';
import { spectatorDelay } from '../access/delay';
import { HiddenText } from '../access/hidden-text';
import { Sanctions } from '../access/sanctions';
import { GetGame } from '../games/games.messages';
import { Database } from '../platform/database';
import { Refusal } from '../platform/refusal';
import { Signals } from '../platform/signals';
import { channelsFor, seatIn, whySilent } from './channels';
import { chatTopic, ReadChat, Say } from './chat.messages';
import { latestLines, showLines } from './lines';

@QueryHandler(ReadChat)
export class ReadChatHandler implements IQueryHandler<ReadChat> {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly hidden: HiddenText,
  ) {}

  async execute({ game, viewer }: ReadChat): Promise<Chat> {
    const view = await this.queries.execute(new GetGame(game, viewer));
    const team = seatIn(view, viewer?.id)?.team ?? null;
    const until = Date.now() - (view.delayed ? spectatorDelay(view.rules) : 0);
    const rows = await latestLines(this.db, game)
      .$if(view.delayed === true, (query) => query.where('at', '<=', until))
      .where((line) => line.or([line('channel', '=', 'table'), line('team', '=', team)]))
      .execute();
    const redact = await this.hidden.redactorFor({ league: view.fixture?.league ?? null, game });
    const lines = await showLines(this.queries, redact, rows);
    return { lines, channels: channelsFor(view, viewer?.id) };
  }
}

@CommandHandler(Say)
export class SayHandler implements ICommandHandler<Say> {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly sanctions: Sanctions,
    private readonly signals: Signals,
  ) {}

  async execute({ game, viewer, line }: Say): Promise<void> {
    const view = await this.queries.execute(new GetGame(game, viewer));
    if (!channelsFor(view, viewer.id).includes(line.channel)) {
      throw new Refusal(403, 'cannot-chat', whySilent(view, viewer.id, line.channel));
    }
    if (view.fixture) await this.sanctions.refuseBanned(view.fixture.league, viewer.id);
    await this.db
      .insertInto('chat_lines')
      .values({
        ...line,
        game,
        at: Date.now(),
        author: viewer.id,
        team: seatIn(view, viewer.id)?.team ?? null,
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    this.signals.send('changed', chatTopic(game));
  }
}

import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Spends } from '../platform/rate-limits';
import { CheckPackChoice } from '../packs/packs.messages';
import { type Call, Route } from '../platform/route';
import {
  CheckClue,
  CreateGame,
  GetAppealWindow,
  GetGame,
  GetRecord,
  GetReplay,
  ListGames,
  SendGameCommand,
  ShowGame,
  ShowMove,
} from './games.messages';

@Controller()
export class GamesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('POST /games')
  async create({ viewer, body }: Call<'POST /games'>) {
    await this.queries.execute(new CheckPackChoice([body.pack ?? []].flat(), viewer));
    const state = await this.commands.execute(new CreateGame({ ...body, creator: viewer.id }));
    return this.queries.execute(new ShowGame(state, viewer));
  }

  @Route('GET /games')
  list({ viewer, query }: Call<'GET /games'>) {
    return this.queries.execute(new ListGames(viewer, query));
  }

  @Route('GET /games/:id')
  get({ viewer, params: { id }, query: { version } }: Call<'GET /games/:id'>) {
    return this.queries.execute(new GetGame(id, viewer, version));
  }

  @Route('POST /games/:id/commands')
  @Spends('commands')
  async send({ viewer, params: { id }, body: command }: Call<'POST /games/:id/commands'>) {
    const state = await this.commands.execute(new SendGameCommand(id, viewer, command.commandId, command));
    return this.queries.execute(new ShowMove(state, viewer));
  }

  @Route('POST /games/:id/clue-checks')
  @Spends('messages')
  checkClue({ viewer, params: { id }, body: { word } }: Call<'POST /games/:id/clue-checks'>) {
    return this.queries.execute(new CheckClue(id, viewer, word));
  }

  @Route('GET /games/:id/replay')
  replay({ viewer, params: { id } }: Call<'GET /games/:id/replay'>) {
    return this.queries.execute(new GetReplay(id, viewer));
  }

  @Route('GET /games/:id/appeal-window')
  appealWindow({ viewer, params: { id } }: Call<'GET /games/:id/appeal-window'>) {
    return this.queries.execute(new GetAppealWindow(id, viewer));
  }

  @Route('GET /games/:id/record')
  record({ viewer, params: { id } }: Call<'GET /games/:id/record'>) {
    return this.queries.execute(new GetRecord(id, viewer));
  }
}

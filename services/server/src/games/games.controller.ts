import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import {
  ClueCheck,
  GameCommand,
  GameListQuery,
  GameQuery,
  GameRecord,
  GameSummary,
  GameView,
  Judgement,
  NewGame,
  pageOf,
  Replay,
} from '@tradecraft/contracts';
import { Spends } from '../platform/rate-limits';
import { CheckPackChoice } from '../packs/packs.messages';
import { Caller, IdParam, Route } from '../platform/route';
import type { Viewer } from '../platform/viewer';
import {
  CheckClue,
  CreateGame,
  GetGame,
  GetRecord,
  GetReplay,
  ListGames,
  SendGameCommand,
  ShowGame,
} from './games.messages';

@ApiTags('Games')
@Controller('games')
export class GamesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Route('person', 'Open a casual game', GameView)
  async create(@Caller() viewer: Viewer, @Body({ schema: NewGame }) body: NewGame) {
    await this.queries.execute(new CheckPackChoice([body.pack ?? []].flat(), viewer));
    const state = await this.commands.execute(new CreateGame({ ...body, creator: viewer.id }));
    return this.queries.execute(new ShowGame(state, viewer));
  }

  @Get()
  @Route('anyone', "Casual games being played now, or the caller's own games", pageOf(GameSummary))
  list(@Caller() viewer: Viewer | null, @Query({ schema: GameListQuery }) query: GameListQuery) {
    return this.queries.execute(new ListGames(viewer, query));
  }

  @Get(':id')
  @Route('anyone', "The caller's view of a game, now or at an earlier version", GameView)
  get(
    @Caller() viewer: Viewer | null,
    @IdParam() id: string,
    @Query({ schema: GameQuery }) { version }: GameQuery,
  ) {
    return this.queries.execute(new GetGame(id, viewer, version));
  }

  @Post(':id/commands')
  @Spends('commands')
  @Route('person', 'Send a command. The same commandId again succeeds and changes nothing', GameView)
  async send(
    @Caller() viewer: Viewer,
    @IdParam() id: string,
    @Body({ schema: GameCommand }) command: GameCommand,
  ) {
    const state = await this.commands.execute(new SendGameCommand(id, viewer, command.commandId, command));
    return this.queries.execute(new ShowGame(state, viewer));
  }

  @Post(':id/clue-checks')
  @Spends('messages')
  @Route('person', "Ask the referee privately about a clue that you haven't given yet", Judgement)
  checkClue(
    @Caller() viewer: Viewer,
    @IdParam() id: string,
    @Body({ schema: ClueCheck }) { word }: ClueCheck,
  ) {
    return this.queries.execute(new CheckClue(id, viewer, word));
  }

  @Get(':id/replay')
  @Route('anyone', 'Every move so far, each with the view after it', Replay)
  replay(@Caller() viewer: Viewer | null, @IdParam() id: string) {
    return this.queries.execute(new GetReplay(id, viewer));
  }

  @Get(':id/record')
  @Route('anyone', 'A finished game: its deal, moves and result', GameRecord)
  record(@Caller() viewer: Viewer | null, @IdParam() id: string) {
    return this.queries.execute(new GetRecord(id, viewer));
  }
}

import { Module } from '@nestjs/common';
import { Seats } from '../people/people.ports';
import type { Feature } from '../platform/platform.module';
import { Bans } from './bans';
import { BoardsProjection } from './boards.projection';
import {
  GetAppealWindowHandler,
  IsRecusedHandler,
  ReleaseLapsedClaimHandler,
  WhyResultIsFixedHandler,
} from './cases.handlers';
import { Clocks } from './clocks';
import { CreateGameHandler } from './create-game.command';
import { DeadlineSweep } from './deadline-sweep';
import { Dealer } from './dealer';
import { GetGameStateHandler, GetGameStatesHandler, GetGameVersionsHandler } from './game-state.query';
import { GameStaff } from './game-staff';
import { GameStreams } from './game-streams';
import { GamesController } from './games.controller';
import { gamesHoldings } from './games.holdings';
import { gamesMigrations } from './games.tables';
import { HiddenCluesProjection } from './hidden-clues.projection';
import { CheckClueHandler, Judge } from './judge';
import { ListGamesHandler } from './list.queries';
import { Absences } from './live/absences';
import { Admission } from './live/admission';
import { GetTableHandler, Hosts } from './live/hosts';
import { LiveGateway } from './live/live.gateway';
import { LongAbsences } from './live/long-absences';
import { Messages } from './live/messages';
import { MyGamesTopic } from './live/my-games-topic';
import { GetConnectedHandler, KeepPresentHandler, Presence } from './live/presence';
import { Rooms } from './live/rooms';
import { Suggestions } from './live/suggestions';
import { TablesTopic } from './live/tables-topic';
import { Topics } from './live/topics';
import { MergedSeats } from './merged-seats';
import { Notes } from './notes';
import { GetRecordHandler, GetReplayHandler } from './replay.queries';
import { TakenSeats } from './seats';
import { SeatsController } from './seats.controller';
import { SendGameCommandHandler } from './send-command.command';
import { GameViews } from './game-views';
import { TurnsController } from './turns.controller';
import { gamesUpcasters } from './upcasters';
import {
  GetBroadcastHandler,
  GetGameHandler,
  GetLateViewHandler,
  ShowGameHandler,
  ShowMoveHandler,
} from './view.queries';

const writing = [
  GameStreams,
  CreateGameHandler,
  SendGameCommandHandler,
  Bans,
  Clocks,
  DeadlineSweep,
  Dealer,
  GameStaff,
  ReleaseLapsedClaimHandler,
  Judge,
  MergedSeats,
  Notes,
];
const reading = [
  BoardsProjection,
  HiddenCluesProjection,
  GameViews,
  CheckClueHandler,
  GetAppealWindowHandler,
  IsRecusedHandler,
  WhyResultIsFixedHandler,
  GetBroadcastHandler,
  GetGameHandler,
  GetGameStateHandler,
  GetGameStatesHandler,
  GetGameVersionsHandler,
  GetLateViewHandler,
  GetRecordHandler,
  GetReplayHandler,
  ListGamesHandler,
  ShowGameHandler,
  ShowMoveHandler,
];
const live = [
  LiveGateway,
  Admission,
  Messages,
  Rooms,
  Presence,
  GetConnectedHandler,
  KeepPresentHandler,
  Absences,
  LongAbsences,
  Hosts,
  GetTableHandler,
  MyGamesTopic,
  Suggestions,
  Topics,
  TablesTopic,
];

@Module({
  controllers: [SeatsController, TurnsController],
  providers: [...writing, ...reading, ...live, { provide: Seats, useClass: TakenSeats }],
  exports: [GameStreams, GameViews, Seats],
})
class GamesModule {}

export const games: Feature = {
  module: GamesModule,
  firstControllers: [GamesController],
  migrations: gamesMigrations,
  holdings: gamesHoldings,
  upcasters: gamesUpcasters,
};

import { Module } from '@nestjs/common';
import { LeagueTournaments } from '../leagues/leagues.ports';
import type { Feature } from '../platform/platform.module';
import { Announcer } from './announcer';
import { CalendarEntries } from './calendar-entries';
import { ControlRoom } from './control-room';
import { ExportsController } from './exports.controller';
import { GameNewsReactor } from './game-news.reactor';
import { GameOrdersReactor } from './game-orders.reactor';
import { Chronicles } from './history/chronicles';
import { Holdback } from './history/holdback';
import { LeagueChanges } from './league-changes';
import { LobbyDelays } from './lobby-delays';
import { LiveTables } from './live-tables';
import { MatchDeadlines } from './match-deadlines';
import { Matches } from './matches';
import { MatchesController } from './matches.controller';
import { MyMatches } from './my-matches';
import { Outages } from './outages';
import { Pairer } from './pairer';
import { SendTournamentCommandHandler } from './send-command.command';
import { SharedViews } from './shared-views';
import { Sheets } from './sheets/sheets';
import { SheetsProjection } from './sheets/sheets.projection';
import { TeamFixtures } from './team-fixtures';
import { TournamentHeads } from './tournament-heads';
import { TournamentPlanner } from './tournament-planner';
import { TournamentAccess } from './tournament-access';
import { TournamentStreams } from './tournament-streams';
import { GetTournamentHandler } from './tournament.query';
import { TournamentsController } from './tournaments.controller';
import { tournamentsHoldings } from './tournaments.holdings';
import { tournamentsMigrations } from './tournaments.tables';
import { VoiceLinks } from './voice-links';
import { VenueController } from './venue.controller';

const running = [
  TournamentStreams,
  TournamentPlanner,
  SendTournamentCommandHandler,
  Pairer,
  Outages,
  Announcer,
  VoiceLinks,
];
const reacting = [SheetsProjection, GameOrdersReactor, GameNewsReactor, LobbyDelays, MatchDeadlines];
const reading = [
  TournamentAccess,
  GetTournamentHandler,
  Matches,
  MyMatches,
  TeamFixtures,
  ControlRoom,
  Chronicles,
  Holdback,
  CalendarEntries,
  LiveTables,
  SharedViews,
  Sheets,
  TournamentHeads,
];

@Module({
  controllers: [TournamentsController, MatchesController, ExportsController, VenueController],
  providers: [...running, ...reacting, ...reading, { provide: LeagueTournaments, useClass: LeagueChanges }],
  exports: [LeagueTournaments],
})
class TournamentsModule {}

export const tournaments: Feature = {
  module: TournamentsModule,
  migrations: tournamentsMigrations,
  holdings: tournamentsHoldings,
};

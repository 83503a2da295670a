import { Module } from '@nestjs/common';
import { LeagueTournaments } from '../leagues/leagues.ports';
import type { Feature } from '../platform/platform.module';
import { Announcer } from './announcer';
import { Arrangements } from './arranging/arrangements';
import { ArrangingController } from './arranging/arranging.controller';
import { arrangingMigrations } from './arranging/arranging.tables';
import { Attendances } from './arranging/attendances';
import { Availabilities } from './arranging/availabilities';
import { Threads } from './arranging/threads';
import { AutoPublisher } from './auto-publisher';
import { CalendarEntries } from './calendar-entries';
import { ControlRoom } from './control-room';
import { ExportsController } from './exports.controller';
import { GameNewsReactor } from './game-news.reactor';
import { ProvisionalResults } from './provisional-results';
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
import { RoundSteps } from './round-steps';
import { SendTournamentCommandHandler } from './send-command.command';
import { SharedViews } from './shared-views';
import { Sheets } from './sheets/sheets';
import { SheetsProjection } from './sheets/sheets.projection';
import { MatchSquads } from './substitutes/match-squads';
import { SubstituteViews } from './substitutes/substitute-views';
import { Substitutes } from './substitutes/substitutes';
import { SubstitutesController } from './substitutes/substitutes.controller';
import { substitutesHoldings } from './substitutes/substitutes.holdings';
import { substitutesMigrations } from './substitutes/substitutes.tables';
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
  RoundSteps,
  AutoPublisher,
  Outages,
  Announcer,
  VoiceLinks,
];
const reacting = [
  SheetsProjection,
  GameOrdersReactor,
  GameNewsReactor,
  ProvisionalResults,
  LobbyDelays,
  MatchDeadlines,
];
const arranging = [Arrangements, Attendances, Availabilities, Threads];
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
const substituting = [MatchSquads, Substitutes, SubstituteViews];

@Module({
  controllers: [
    TournamentsController,
    MatchesController,
    ExportsController,
    VenueController,
    ArrangingController,
    SubstitutesController,
  ],
  providers: [
    ...running,
    ...reacting,
    ...arranging,
    ...reading,
    ...substituting,
    { provide: LeagueTournaments, useClass: LeagueChanges },
  ],
  exports: [
    Chronicles,
    RoundSteps,
    SubstituteViews,
    TournamentAccess,
    TournamentPlanner,
    TournamentStreams,
    LeagueTournaments,
  ],
})
class TournamentsModule {}

export const tournaments: Feature = {
  module: TournamentsModule,
  migrations: { ...tournamentsMigrations, ...arrangingMigrations, ...substitutesMigrations },
  holdings: [...tournamentsHoldings, ...substitutesHoldings],
};

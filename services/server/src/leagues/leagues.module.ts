import { Module } from '@nestjs/common';
import type { Feature } from '../platform/platform.module';
import { LeagueAccess } from './league-access';
import { LeagueSettings } from './league-settings';
import { LeagueViews } from './league-views';
import { LeaguesController } from './leagues.controller';
import { leaguesMigrations } from './leagues.tables';
import { Squads } from './squads';
import { Staff } from './staff';
import { ClaimLinks } from './teams/claim-links';
import { RosterWriter } from './teams/roster-writer';
import { RosterController } from './teams/roster.controller';
import { SignUps } from './teams/sign-ups';
import { SignUpsController } from './teams/sign-ups.controller';
import { TeamEditor } from './teams/team-editor';
import { TeamsController } from './teams/teams.controller';
import { TournamentStreams } from '../tournaments/tournament-streams';
import { ControlRoom } from '../tournaments/control-room';
import { ExportsController } from '../tournaments/exports.controller';
import { GameNewsReactor } from '../tournaments/game-news.reactor';
import { GameOrdersReactor } from '../tournaments/game-orders.reactor';
import { MatchDeadlines } from '../tournaments/match-deadlines';
import { Matches } from '../tournaments/matches';
import { MatchesController } from '../tournaments/matches.controller';
import { MyMatches } from '../tournaments/my-matches';
import { Pairer } from '../tournaments/pairer';
import { SendTournamentCommandHandler } from '../tournaments/send-command.command';
import { TeamFixtures } from '../tournaments/team-fixtures';
import { TournamentPlanner } from '../tournaments/tournament-planner';
import { TournamentSight } from '../tournaments/tournament-sight';
import { GetTournamentHandler } from '../tournaments/tournament.query';
import { TournamentsController } from '../tournaments/tournaments.controller';

const league = [LeagueAccess, LeagueSettings, LeagueViews, Staff];
const teams = [Squads, RosterWriter, TeamEditor, ClaimLinks, SignUps];
const running = [TournamentStreams, TournamentPlanner, SendTournamentCommandHandler, Pairer];
const reacting = [GameOrdersReactor, GameNewsReactor, MatchDeadlines];
const reading = [TournamentSight, GetTournamentHandler, Matches, MyMatches, TeamFixtures, ControlRoom];

@Module({
  controllers: [
    LeaguesController,
    TeamsController,
    RosterController,
    SignUpsController,
    TournamentsController,
    MatchesController,
    ExportsController,
  ],
  providers: [...league, ...teams, ...running, ...reacting, ...reading],
})
class LeaguesModule {}

export const leagues: Feature = { module: LeaguesModule, migrations: leaguesMigrations };

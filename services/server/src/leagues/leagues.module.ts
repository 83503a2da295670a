import { Module } from '@nestjs/common';
import { LeagueFacts } from '../access/access.ports';
import type { Feature } from '../platform/platform.module';
import { LeagueAccess } from './league-access';
import { LeagueSettings } from './league-settings';
import { LeagueViews } from './league-views';
import { LeaguesController } from './leagues.controller';
import { leaguesHoldings } from './leagues.holdings';
import { leaguesMigrations } from './leagues.tables';
import { MergedPlaces } from './merged-places';
import { Rosters } from './rosters';
import { Squads } from './squads';
import { Staff } from './staff';
import { StoredLeagues } from './stored-leagues';
import { ClaimLinks } from './teams/claim-links';
import { RosterWriter } from './teams/roster-writer';
import { RosterController } from './teams/roster.controller';
import { SignUps } from './teams/sign-ups';
import { SignUpsController } from './teams/sign-ups.controller';
import { TeamEditor } from './teams/team-editor';
import { TeamsController } from './teams/teams.controller';

const league = [LeagueAccess, LeagueSettings, LeagueViews, MergedPlaces, Staff];
const teams = [Squads, Rosters, RosterWriter, TeamEditor, ClaimLinks, SignUps];

@Module({
  controllers: [LeaguesController, TeamsController, RosterController, SignUpsController],
  providers: [...league, ...teams, { provide: LeagueFacts, useClass: StoredLeagues }],
  exports: [LeagueAccess, LeagueFacts, Rosters, Squads],
})
class LeaguesModule {}

export const leagues: Feature = {
  module: LeaguesModule,
  migrations: leaguesMigrations,
  holdings: leaguesHoldings,
};

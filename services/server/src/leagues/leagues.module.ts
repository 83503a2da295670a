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
import { Announcements } from './notices/announcements';
import { NoticesController } from './notices/notices.controller';
import { Rulebooks } from './notices/rulebooks';
import { Pool } from './pool/pool';
import { PoolController } from './pool/pool.controller';
import { Captaincy } from './roster/captaincy';
import { CaptainsController } from './roster/captains.controller';
import { Invitations } from './roster/invitations';
import { RosterChangeViews } from './roster/roster-change-views';
import { RosterChanges } from './roster/roster-changes';
import { RosterChangesController } from './roster/roster-changes.controller';
import { RosterRuleSettings } from './roster/roster-rule-settings';
import { Rosters } from './rosters';
import { Squads } from './squads';
import { Staff } from './staff';
import { StoredLeagues } from './stored-leagues';
import { ClaimLinks } from './teams/claim-links';
import { ClaimMailer } from './teams/claim-mail';
import { ClaimMailController } from './teams/claim-mail.controller';
import { DrawnTeams } from './teams/drawn-teams';
import { RosterWriter } from './teams/roster-writer';
import { RosterController } from './teams/roster.controller';
import { SignUps } from './teams/sign-ups';
import { SignUpsController } from './teams/sign-ups.controller';
import { TeamEditor } from './teams/team-editor';
import { TeamsController } from './teams/teams.controller';

const league = [LeagueAccess, LeagueSettings, LeagueViews, MergedPlaces, Staff];
const teams = [Squads, Rosters, RosterWriter, TeamEditor, DrawnTeams, ClaimLinks, ClaimMailer, SignUps];
const captains = [Captaincy, Invitations, Pool, RosterChanges, RosterChangeViews, RosterRuleSettings];
const notices = [Announcements, Rulebooks];

@Module({
  controllers: [
    LeaguesController,
    TeamsController,
    RosterController,
    ClaimMailController,
    SignUpsController,
    CaptainsController,
    RosterChangesController,
    PoolController,
    NoticesController,
  ],
  providers: [
    ...league,
    ...teams,
    ...captains,
    ...notices,
    { provide: LeagueFacts, useClass: StoredLeagues },
  ],
  exports: [DrawnTeams, LeagueAccess, LeagueFacts, LeagueSettings, RosterChangeViews, Rosters, Squads],
})
class LeaguesModule {}

export const leagues: Feature = {
  module: LeaguesModule,
  migrations: leaguesMigrations,
  holdings: leaguesHoldings,
};

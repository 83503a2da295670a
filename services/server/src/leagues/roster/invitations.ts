import { Injectable } from '@nestjs/common';
import { message, type TeamInvitation } from '@tradecraft/contracts';
import { Database } from '../../platform/database';
import { render } from '../../platform/i18n';
import { Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import type { Viewer } from '../../platform/viewer';
import { announceLeague } from '../announce';
import { LeagueAccess, leagueRef } from '../league-access';
import { newSecret } from '../league-settings';
import { squadOf, Squads } from '../squads';
import { RosterChangeViews } from './roster-change-views';
import { RosterChanges } from './roster-changes';
import { fullProblem, lockProblem, rosterRulesOf } from './roster-rules';

/** A team has one link, with which any number of people join as themselves. A claim link is for one listed player. */
@Injectable()
export class Invitations {
  constructor(
    private readonly access: LeagueAccess,
    private readonly changes: RosterChanges,
    private readonly db: Database,
    private readonly signals: Signals,
    private readonly squads: Squads,
    private readonly views: RosterChangeViews,
  ) {}

  async pathOf(team: string): Promise<string | null> {
    const row = await this.db
      .selectFrom('team_invitations')
      .select('token')
      .where('team', '=', team)
      .executeTakeFirst();
    return row ? `/invitation#${row.token}` : null;
  }

  async renew(league: string, team: string): Promise<void> {
    const token = newSecret();
    await this.db
      .insertInto('team_invitations')
      .values({ team, token })
      .onConflict((conflict) => conflict.column('team').doUpdateSet({ token }))
      .execute();
    announceLeague(this.signals, league);
  }

  async close(league: string, team: string): Promise<void> {
    await this.db.deleteFrom('team_invitations').where('team', '=', team).execute();
    announceLeague(this.signals, league);
  }

  async show(token: string, viewer: Viewer | null): Promise<TeamInvitation> {
    const { invited, ...league } = await this.find(token);
    const team = await this.squads.team(league.id, invited);
    const nameOf = await this.squads.namesIn([team]);
    const own = viewer && (await this.access.teamOf(league, viewer.id));
    const problem = lockProblem(league) ?? fullProblem(league, team);
    return {
      league: leagueRef(league),
      team: { id: team.id, name: team.name },
      captains: squadOf(team).captains.map((id) => ({ id, name: nameOf(id) })),
      needsApproval: rosterRulesOf(league).approval,
      yourTeam: own && { id: own.id, name: own.name },
      yours: viewer && (await this.views.latestToJoin(team.id, viewer.id)),
      problem: problem && render(problem),
    };
  }

  async accept(token: string, viewer: Viewer): Promise<void> {
    const { invited, ...league } = await this.find(token);
    if ((await this.access.teamOf(league, viewer.id))?.id !== invited)
      await this.changes.join(league.id, invited, viewer);
  }

  private find(token: string) {
    return this.db
      .selectFrom('team_invitations')
      .innerJoin('teams', 'teams.id', 'team_invitations.team')
      .innerJoin('leagues', 'leagues.id', 'teams.league')
      .selectAll('leagues')
      .select('team as invited')
      .where('token', '=', token)
      .executeTakeFirstOrThrow(
        () => new Refusal(410, 'link-expired', message('refusal.clubs.invitationClosed')),
      );
  }
}

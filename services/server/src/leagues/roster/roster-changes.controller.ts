import { Controller } from '@nestjs/common';
import { message, type RosterChangeView } from '@tradecraft/contracts';
import { Audited, changing } from '../../audit/audited';
import { type Call, Route } from '../../platform/route';
import type { Viewer } from '../../platform/viewer';
import { LeagueAccess, type Rank } from '../league-access';
import { LeagueViews } from '../league-views';
import { RosterChangeViews } from './roster-change-views';
import { RosterChanges } from './roster-changes';
import { RosterRuleSettings } from './roster-rule-settings';

@Controller()
export class RosterChangesController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly changes: RosterChanges,
    private readonly leagues: LeagueViews,
    private readonly rules: RosterRuleSettings,
    private readonly views: RosterChangeViews,
  ) {}

  @Route('PATCH /leagues/:league/roster-rules')
  @Audited(() => ({ action: 'roster-rules-changed', summary: message('audit.rosterRulesChanged') }))
  async setRules({ viewer, params: { league }, body: rules }: Call<'PATCH /leagues/:league/roster-rules'>) {
    const context = await this.access.open(league, viewer, 'organiser');
    return changing(
      () => this.leagues.view(context),
      () => this.rules.change(league, rules),
    );
  }

  @Route('POST /leagues/:league/teams/:team/roster-changes')
  @Audited<RosterChangeView>(({ team, status }) =>
    status === 'made'
      ? { action: 'roster-changed', summary: message('audit.rosterChangeAsked', { team: team.name }) }
      : undefined,
  )
  async ask({
    viewer,
    params: { league, team },
    body,
  }: Call<'POST /leagues/:league/teams/:team/roster-changes'>) {
    return this.views.one(await this.changes.ask(await this.caller(league, viewer), team, body));
  }

  @Route('GET /leagues/:league/roster-changes')
  async pending({ viewer, params: { league } }: Call<'GET /leagues/:league/roster-changes'>) {
    await this.access.open(league, viewer, 'organiser');
    return { items: await this.views.pending(league) };
  }

  @Route('POST /leagues/:league/roster-changes/:change/decision')
  @Audited<RosterChangeView>(({ team: { name: team }, status }) => ({
    action: 'roster-change-decided',
    summary: message(status === 'made' ? 'audit.rosterChangeApproved' : 'audit.rosterChangeDeclined', {
      team,
    }),
  }))
  async decide({
    viewer,
    params: { league, change },
    body,
  }: Call<'POST /leagues/:league/roster-changes/:change/decision'>) {
    const caller = await this.caller(league, viewer, 'organiser');
    return this.views.one(await this.changes.decide(caller, change, body.approve));
  }

  @Route('POST /leagues/:league/roster-changes/:change/answer')
  async answer({
    viewer,
    params: { league, change },
    body,
  }: Call<'POST /leagues/:league/roster-changes/:change/answer'>) {
    return this.views.one(await this.changes.answer(await this.caller(league, viewer), change, body.accept));
  }

  @Route('DELETE /leagues/:league/roster-changes/:change')
  async withdraw({
    viewer,
    params: { league, change },
  }: Call<'DELETE /leagues/:league/roster-changes/:change'>) {
    return this.views.one(await this.changes.withdraw(await this.caller(league, viewer), change));
  }

  private async caller(league: string, viewer: Viewer, rank?: Rank) {
    return { ...(await this.access.open(league, viewer, rank)), viewer };
  }
}

import { Controller } from '@nestjs/common';
import { SignUpDecision, TeamSignUp, message } from '@tradecraft/contracts';
import { type Call, Route } from '../../platform/route';
import type { Viewer } from '../../platform/viewer';
import { Audited, changing } from '../../audit/audited';
import { LeagueAccess } from '../league-access';
import { LeagueViews } from '../league-views';
import { SignUps } from './sign-ups';

@Controller()
export class SignUpsController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly leagues: LeagueViews,
    private readonly signUps: SignUps,
  ) {}

  @Route('PUT /leagues/:league/sign-up-link')
  @Audited(() => ({ action: 'sign-ups-opened', summary: message('audit.signUpsOpened') }))
  open({ viewer, params: { league } }: Call<'PUT /leagues/:league/sign-up-link'>) {
    return this.setLink(league, viewer, true);
  }

  @Route('DELETE /leagues/:league/sign-up-link')
  @Audited(() => ({ action: 'sign-ups-closed', summary: message('audit.signUpsClosed') }))
  close({ viewer, params: { league } }: Call<'DELETE /leagues/:league/sign-up-link'>) {
    return this.setLink(league, viewer, false);
  }

  @Route('GET /leagues/:league/sign-ups')
  async list({ viewer, params: { league }, query }: Call<'GET /leagues/:league/sign-ups'>) {
    await this.access.open(league, viewer, 'organiser');
    return this.signUps.list(league, query);
  }

  @Route('POST /leagues/:league/sign-ups/:signUp/decision')
  @Audited<TeamSignUp, SignUpDecision>(({ name }, { approve }) => ({
    action: 'sign-up-decided',
    summary: approve
      ? message('audit.signUpApproved', { team: name })
      : message('audit.signUpDeclined', { team: name }),
  }))
  async decide({
    viewer,
    params: { league, signUp: id },
    body: { approve },
  }: Call<'POST /leagues/:league/sign-ups/:signUp/decision'>) {
    await this.access.open(league, viewer, 'organiser');
    return this.signUps.decide(league, id, approve, viewer.id);
  }

  @Route('GET /sign-ups/:token')
  form({ viewer, params: { token } }: Call<'GET /sign-ups/:token'>) {
    return this.signUps.form(token, viewer);
  }

  @Route('POST /sign-ups/:token')
  async submit({ viewer, params: { token }, body: team }: Call<'POST /sign-ups/:token'>) {
    await this.signUps.submit(token, viewer, team);
    return this.signUps.form(token, viewer);
  }

  @Route('PUT /sign-ups/:token/pool')
  async submitAlone({ viewer, params: { token }, body: entry }: Call<'PUT /sign-ups/:token/pool'>) {
    await this.signUps.submitAlone(token, viewer, entry);
    return this.signUps.form(token, viewer);
  }

  private async setLink(league: string, viewer: Viewer, isOpen: boolean) {
    const context = await this.access.open(league, viewer, 'organiser');
    return changing(
      () => this.leagues.view(context),
      () => this.signUps.setLink(league, isOpen),
    );
  }
}

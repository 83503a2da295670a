import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  LeagueView,
  NewTeamSignUp,
  pageOf,
  SignUpDecision,
  SignUpForm,
  SignUpListQuery,
  TeamSignUp,
} from '@tradecraft/contracts';
import { z } from 'zod';
import { Caller, IdParam, Route } from '../../platform/route';
import type { Viewer } from '../../platform/viewer';
import { Audited } from '../audited';
import { LeagueAccess } from '../league-access';
import { LeagueViews } from '../league-views';
import { SignUps } from './sign-ups';

const TokenParam = () =>
  Param('token', { schema: z.string().regex(/^[\w-]{1,100}$/, 'is not a sign-up link') });

@ApiTags('Teams')
@Controller()
export class SignUpsController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly leagues: LeagueViews,
    private readonly signUps: SignUps,
  ) {}

  @Put('leagues/:league/sign-up-link')
  @Route('person', 'Open sign-ups with a new link', LeagueView)
  @Audited(() => ({ action: 'sign-ups-opened', summary: 'Opened sign-ups' }))
  open(@Caller() viewer: Viewer, @IdParam('league') league: string) {
    return this.setLink(league, viewer, true);
  }

  @Delete('leagues/:league/sign-up-link')
  @Route('person', 'Close sign-ups', LeagueView)
  @Audited(() => ({ action: 'sign-ups-closed', summary: 'Closed sign-ups' }))
  close(@Caller() viewer: Viewer, @IdParam('league') league: string) {
    return this.setLink(league, viewer, false);
  }

  @Get('leagues/:league/sign-ups')
  @Route('person', "A league's sign-ups, oldest first", pageOf(TeamSignUp))
  async list(
    @Caller() viewer: Viewer,
    @IdParam('league') league: string,
    @Query({ schema: SignUpListQuery }) query: SignUpListQuery,
  ) {
    await this.access.open(league, viewer, 'organiser');
    return this.signUps.list(league, query);
  }

  @Post('leagues/:league/sign-ups/:signUp/decision')
  @Route('person', 'Approve or decline a sign-up', TeamSignUp)
  @Audited<TeamSignUp, SignUpDecision>(({ name }, { approve }) => ({
    action: 'sign-up-decided',
    summary: `${approve ? 'Approved' : 'Declined'} the sign-up of ${name}`,
  }))
  async decide(
    @Caller() viewer: Viewer,
    @IdParam('league') league: string,
    @IdParam('signUp') id: string,
    @Body({ schema: SignUpDecision }) { approve }: SignUpDecision,
  ) {
    await this.access.open(league, viewer, 'organiser');
    return this.signUps.decide(league, id, approve);
  }

  @Get('sign-ups/:token')
  @Route('anyone', 'What a sign-up link is for', SignUpForm)
  form(@Caller() viewer: Viewer | null, @TokenParam() token: string) {
    return this.signUps.form(token, viewer);
  }

  @Post('sign-ups/:token')
  @Route('person', 'Sign a team up, as its captain', SignUpForm)
  async submit(
    @Caller() viewer: Viewer,
    @TokenParam() token: string,
    @Body({ schema: NewTeamSignUp }) team: NewTeamSignUp,
  ) {
    await this.signUps.submit(token, viewer, team);
    return this.signUps.form(token, viewer);
  }

  private async setLink(league: string, viewer: Viewer, isOpen: boolean) {
    const visit = await this.access.open(league, viewer, 'organiser');
    await this.signUps.setLink(league, isOpen);
    return this.leagues.view(visit);
  }
}

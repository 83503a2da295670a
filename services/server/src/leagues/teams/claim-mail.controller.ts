import { Controller } from '@nestjs/common';
import { type ClaimMailQueued, message } from '@tradecraft/contracts';
import { Audited } from '../../audit/audited';
import { type Call, Route } from '../../platform/route';
import { LeagueAccess } from '../league-access';
import { ClaimMailer } from './claim-mail';

@Controller()
export class ClaimMailController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly mail: ClaimMailer,
  ) {}

  @Route('GET /leagues/:league/claim-mail')
  async list({ viewer, params: { league }, query }: Call<'GET /leagues/:league/claim-mail'>) {
    await this.access.open(league, viewer, 'organiser');
    return this.mail.list(league, viewer, query);
  }

  @Route('POST /leagues/:league/claim-mail')
  @Audited<ClaimMailQueued>(({ queued: count }) =>
    count > 0
      ? { action: 'claim-links-mailed', summary: message('audit.claimLinksMailed', { count }) }
      : undefined,
  )
  async send({ viewer, params: { league }, body }: Call<'POST /leagues/:league/claim-mail'>) {
    const context = await this.access.open(league, viewer, 'organiser');
    return this.mail.send(context.league, viewer, body);
  }
}

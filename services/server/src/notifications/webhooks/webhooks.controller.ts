import { Controller } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { message, type NewWebhook } from '@tradecraft/contracts';
import { RecordAudit } from '../../audit/audit.messages';
import { LeagueAccess } from '../../leagues/league-access';
import { Config } from '../../platform/config';
import { Spends } from '../../platform/rate-limits';
import { type Call, Route } from '../../platform/route';
import type { Viewer } from '../../platform/viewer';
import { linkOrigin } from '../link-origin';
import { Webhooks } from './webhooks';

@Controller()
export class WebhooksController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly commands: CommandBus,
    private readonly config: Config,
    private readonly webhooks: Webhooks,
  ) {}

  @Route('GET /leagues/:league/webhooks')
  async list({ viewer, params: { league } }: Call<'GET /leagues/:league/webhooks'>) {
    await this.access.open(league, viewer, 'organiser');
    return { items: await this.webhooks.list(league) };
  }

  @Route('POST /leagues/:league/webhooks')
  @Spends('outside-calls')
  async add({ viewer, params: { league }, body, request }: Call<'POST /leagues/:league/webhooks'>) {
    await this.access.open(league, viewer, 'organiser');
    const made = await this.webhooks.add(league, body, linkOrigin(this.config, request));
    await this.audit(viewer, league, 'added', body);
    return made;
  }

  @Route('PATCH /leagues/:league/webhooks/:webhook')
  async change({ viewer, params, body }: Call<'PATCH /leagues/:league/webhooks/:webhook'>) {
    await this.webhooks.mute((await this.open(params, viewer)).hook, body.muted);
  }

  @Route('DELETE /leagues/:league/webhooks/:webhook')
  async remove({ viewer, params }: Call<'DELETE /leagues/:league/webhooks/:webhook'>) {
    const { hook } = await this.open(params, viewer);
    await this.webhooks.remove(hook);
    await this.audit(viewer, hook.league, 'removed', hook);
  }

  @Route('POST /leagues/:league/webhooks/:webhook/test')
  @Spends('outside-calls')
  async test({ viewer, params }: Call<'POST /leagues/:league/webhooks/:webhook/test'>) {
    const { hook, league } = await this.open(params, viewer);
    await this.webhooks.test(hook, league);
  }

  @Route('GET /leagues/:league/webhooks/:webhook/deliveries')
  async log({ viewer, params, query }: Call<'GET /leagues/:league/webhooks/:webhook/deliveries'>) {
    const { hook, league } = await this.open(params, viewer);
    return this.webhooks.log(hook, league, query);
  }

  @Route('POST /leagues/:league/webhooks/:webhook/deliveries/:delivery/retry')
  @Spends('outside-calls')
  async retry({
    viewer,
    params,
  }: Call<'POST /leagues/:league/webhooks/:webhook/deliveries/:delivery/retry'>) {
    await this.webhooks.retry((await this.open(params, viewer)).hook, params.delivery);
  }

  private async open(params: { league: string; webhook: string }, viewer: Viewer) {
    const { league } = await this.access.open(params.league, viewer, 'organiser');
    return { league, hook: await this.webhooks.find(league.id, params.webhook) };
  }

  private audit(
    { id: actor }: Viewer,
    league: string,
    what: 'added' | 'removed',
    { url }: Pick<NewWebhook, 'url'>,
  ) {
    const summary = message(`audit.webhook.${what}`, { host: new URL(url).host });
    return this.commands.execute(new RecordAudit({ actor, league, action: `webhook-${what}`, summary }));
  }
}

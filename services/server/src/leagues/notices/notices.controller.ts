import { Controller } from '@nestjs/common';
import { message } from '@tradecraft/contracts';
import { Audited } from '../../audit/audited';
import { type Call, Route } from '../../platform/route';
import { LeagueAccess } from '../league-access';
import { Announcements } from './announcements';
import { Rulebooks } from './rulebooks';

@Controller()
export class NoticesController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly announcements: Announcements,
    private readonly rulebooks: Rulebooks,
  ) {}

  @Route('GET /leagues/:league/announcements')
  async list({ viewer, params: { league }, query }: Call<'GET /leagues/:league/announcements'>) {
    await this.access.open(league, viewer);
    return this.announcements.list(league, query);
  }

  @Route('POST /leagues/:league/announcements')
  @Audited(() => ({ action: 'announced', summary: message('audit.announced') }))
  async post({ viewer, params, body: words }: Call<'POST /leagues/:league/announcements'>) {
    const { league } = await this.access.open(params.league, viewer, 'organiser');
    return this.announcements.post(league, viewer.id, words);
  }

  @Route('PUT /leagues/:league/announcements/:announcement')
  @Audited(() => ({ action: 'announcement-changed', summary: message('audit.announcementChanged') }))
  async edit({
    viewer,
    params: { league, announcement },
    body: words,
  }: Call<'PUT /leagues/:league/announcements/:announcement'>) {
    await this.access.open(league, viewer, 'organiser');
    return this.announcements.edit(league, announcement, words);
  }

  @Route('DELETE /leagues/:league/announcements/:announcement')
  @Audited(() => ({ action: 'announcement-deleted', summary: message('audit.announcementDeleted') }))
  async remove({
    viewer,
    params: { league, announcement },
  }: Call<'DELETE /leagues/:league/announcements/:announcement'>) {
    await this.access.open(league, viewer, 'organiser');
    await this.announcements.remove(league, announcement);
  }

  @Route('GET /leagues/:league/rulebook')
  async rulebook({ viewer, params: { league } }: Call<'GET /leagues/:league/rulebook'>) {
    return this.rulebooks.read(await this.access.open(league, viewer));
  }

  @Route('PUT /leagues/:league/rulebook')
  @Audited(() => ({ action: 'rulebook-changed', summary: message('audit.rulebookChanged') }))
  async writeRulebook({ viewer, params: { league }, body: change }: Call<'PUT /leagues/:league/rulebook'>) {
    const context = await this.access.open(league, viewer, 'organiser');
    await this.rulebooks.write(league, change);
    return this.rulebooks.read(context);
  }
}

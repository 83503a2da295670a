import { Controller } from '@nestjs/common';
import { type Call, Route } from '../../platform/route';
import { Inbox } from './inbox';

@Controller()
export class InboxController {
  constructor(private readonly inbox: Inbox) {}

  @Route('GET /me/notifications')
  list({ viewer, query }: Call<'GET /me/notifications'>) {
    return this.inbox.page(viewer, query);
  }

  @Route('GET /me/notifications/unread')
  async unread({ viewer }: Call<'GET /me/notifications/unread'>) {
    return { unread: await this.inbox.countUnread(viewer) };
  }

  @Route('POST /me/notifications/read')
  markRead({ viewer, body }: Call<'POST /me/notifications/read'>) {
    return this.inbox.markRead(viewer, body.ids);
  }
}

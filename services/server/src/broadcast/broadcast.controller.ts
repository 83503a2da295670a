import { Controller } from '@nestjs/common';
import { type Call, Route } from '../platform/route';
import { OverlayFeed } from './overlay-feed';
import { OverlayLinks } from './overlay-links';

@Controller()
export class BroadcastController {
  constructor(
    private readonly feed: OverlayFeed,
    private readonly links: OverlayLinks,
  ) {}

  @Route('GET /games/:id/overlays')
  async list({ viewer, params: { id: game } }: Call<'GET /games/:id/overlays'>) {
    return { items: await this.links.list(game, viewer) };
  }

  @Route('POST /games/:id/overlays')
  make({ viewer, params: { id: game } }: Call<'POST /games/:id/overlays'>) {
    return this.links.make(game, viewer);
  }

  @Route('GET /overlays/:token')
  show({ params: { token } }: Call<'GET /overlays/:token'>) {
    return this.feed.show(token);
  }

  @Route('DELETE /overlays/:token')
  async revoke({ viewer, params: { token } }: Call<'DELETE /overlays/:token'>) {
    await this.links.revoke(token, viewer);
  }
}

import { Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Overlay, OverlayLink, OverlayList, OverlayToken } from '@tradecraft/contracts';
import { Caller, IdParam, Route } from '../platform/route';
import type { Viewer } from '../platform/viewer';
import { OverlayFeed } from './overlay-feed';
import { OverlayLinks } from './overlay-links';

const TokenParam = () => Param('token', { schema: OverlayToken });

@ApiTags('Broadcast')
@Controller()
export class BroadcastController {
  constructor(
    private readonly feed: OverlayFeed,
    private readonly links: OverlayLinks,
  ) {}

  @Get('games/:id/overlays')
  @Route('person', "Your overlay links to a game. Its staff get everyone's", OverlayList)
  async list(@Caller() viewer: Viewer, @IdParam() game: string): Promise<OverlayList> {
    return { items: await this.links.list(game, viewer) };
  }

  @Post('games/:id/overlays')
  @Route('person', 'Make an overlay link for OBS', OverlayLink)
  make(@Caller() viewer: Viewer, @IdParam() game: string) {
    return this.links.make(game, viewer);
  }

  @Get('overlays/:token')
  @Route('anyone', 'What an overlay shows now: the same for every caller', Overlay)
  show(@TokenParam() token: string) {
    return this.feed.show(token);
  }

  @Delete('overlays/:token')
  @Route('person', 'Revoke an overlay link')
  async revoke(@Caller() viewer: Viewer, @TokenParam() token: string) {
    await this.links.revoke(token, viewer);
    return {};
  }
}

import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Reasoned, RepairSheet } from '@tradecraft/contracts';
import { Caller, IdParam, Route } from '../../platform/route';
import type { Viewer } from '../../platform/viewer';
import { Repairs } from './repairs';

@ApiTags('Moderation')
@Controller('games/:id')
export class RepairsController {
  constructor(private readonly repairs: Repairs) {}

  @Get('repairs')
  @Route('person', "A game's people, substitutes and chat, for its moderators", RepairSheet)
  sheet(@Caller() viewer: Viewer, @IdParam() game: string) {
    return this.repairs.sheet(game, viewer);
  }

  @Post('chat/:line/hide')
  @Route('person', 'Hide a chat line from everyone')
  async hideLine(
    @Caller() viewer: Viewer,
    @IdParam() game: string,
    @IdParam('line') line: string,
    @Body({ schema: Reasoned }) { note }: Reasoned,
  ) {
    await this.repairs.hideLine(game, line, viewer, note);
    return {};
  }
}

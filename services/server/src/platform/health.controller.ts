import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Health } from '@tradecraft/contracts';
import { EventLog } from '@tradecraft/event-store';
import { Route } from './route';
import { VERSION } from './version';

@ApiTags('Server')
@Controller()
export class HealthController {
  constructor(private readonly eventLog: EventLog) {}

  @Get('health/live')
  @Route('anyone', 'Answers 200 for as long as the process runs, with or without its database', Health)
  live(): Health {
    return { status: 'ok', version: VERSION };
  }

  @Get('health')
  @Route(
    'anyone',
    'Answers 200 when moves can be taken, and 503 while the database is away or the node is stopping',
    Health,
  )
  async health(): Promise<Health> {
    await this.eventLog.head();
    return this.live();
  }
}

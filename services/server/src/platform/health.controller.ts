import { Controller } from '@nestjs/common';
import type { Health } from '@tradecraft/contracts';
import { EventLog } from '@tradecraft/event-store';
import { Route } from './route';
import { VERSION } from './version';

@Controller()
export class HealthController {
  constructor(private readonly eventLog: EventLog) {}

  @Route('GET /health/live')
  live(): Health {
    return { status: 'ok', version: VERSION };
  }

  @Route('GET /health')
  async health() {
    await this.eventLog.head();
    return this.live();
  }
}

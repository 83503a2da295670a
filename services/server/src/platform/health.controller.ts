import { Controller } from '@nestjs/common';
import { message, type Health } from '@tradecraft/contracts';
import { DatabaseHealth } from './database-health';
import { Refusal } from './refusal';
import { Route } from './route';
import { VERSION } from './version';

@Controller()
export class HealthController {
  constructor(private readonly database: DatabaseHealth) {}

  @Route('GET /health/live')
  live(): Health {
    return { status: 'ok', version: VERSION };
  }

  @Route('GET /health')
  async health() {
    const fault = await this.database.check();
    if (fault) throw new Refusal(503, 'try-again', message(`refusal.operations.database.${fault.kind}`));
    return this.live();
  }
}

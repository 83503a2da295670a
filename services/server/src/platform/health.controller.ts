import { Controller } from '@nestjs/common';
import { message, type Health } from '@tradecraft/contracts';
import { DatabaseHealth } from './database-health';
import { Refusal } from './refusal';
import { Route } from './route';
import { VERSION } from './version';

const OK: Health = { status: 'ok', version: VERSION };

@Controller()
export class HealthController {
  constructor(private readonly database: DatabaseHealth) {}

  @Route('GET /health/live')
  live(): Health {
    return OK;
  }

  @Route('GET /health')
  async health() {
    const fault = await this.database.check();
    if (fault) throw new Refusal(503, 'try-again', message(`refusal.operations.database.${fault.kind}`));
    return OK;
  }
}

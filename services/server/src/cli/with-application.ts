import type { INestApplication } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { createApplication } from '../application';
import type { Config } from '../platform/config';
import { openStorage } from '../platform/storage';

/** For a command that works on the data, beside a running server or without one. No worker or timer is started. */
export async function withApplication<T>(
  config: Config,
  use: (app: INestApplication) => Promise<T>,
): Promise<T> {
  const storage = await openStorage(config, { besideServer: true });
  try {
    const app = await createApplication(config, storage.db);
    // Of all that starting the application would do, a command needs only its handlers on the buses.
    app.get(CqrsModule).onApplicationBootstrap();
    return await use(app);
  } finally {
    await storage.close();
  }
}

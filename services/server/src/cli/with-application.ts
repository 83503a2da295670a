import type { INestApplication } from '@nestjs/common';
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
    return await use(await createApplication(config, storage.db));
  } finally {
    await storage.close();
  }
}

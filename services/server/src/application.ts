import 'reflect-metadata';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { FEATURES } from './features';
import type { Config } from './platform/config';
import type { Database } from './platform/database';
import { idempotencyMigrations } from './platform/idempotency';
import { HttpAdapter } from './platform/http-adapter';
import { log, nestLogger } from './platform/log';
import { migrate, platformMigrations, type Migrations } from './platform/migrations';
import { PlatformModule } from './platform/platform.module';

export const MIGRATIONS: Migrations = {
  ...platformMigrations,
  ...idempotencyMigrations,
  ...Object.fromEntries(FEATURES.flatMap(({ migrations = {} }) => Object.entries(migrations))),
};

@Module({})
class ApplicationModule {}

/** Migrates, and wires every feature together. Nothing runs until the application is initialised. */
export async function createApplication(config: Config, db: Database): Promise<NestExpressApplication> {
  log.level = config.env.LOG_LEVEL;
  await migrate(db, MIGRATIONS);

  const upcasters = Object.fromEntries(
    FEATURES.flatMap((feature) => Object.entries(feature.upcasters ?? {})),
  );
  const holdings = FEATURES.flatMap((feature) => feature.holdings ?? []);
  const imports = [
    PlatformModule.around(config, db, upcasters, holdings, MIGRATIONS),
    // Global, so that a feature can be given the provider of its port without importing the floor above.
    ...FEATURES.map(({ module }) => ({ module, global: true })),
  ];
  const controllers = FEATURES.flatMap((feature) => feature.firstControllers ?? []);
  return NestFactory.create<NestExpressApplication>(
    { module: ApplicationModule, imports, controllers },
    new HttpAdapter(),
    { logger: nestLogger, bodyParser: false, abortOnError: false },
  );
}

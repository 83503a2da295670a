import { Module, type DynamicModule, type Type } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { EventLog, type Upcasters } from '@tradecraft/event-store';
import { ClueReferee } from './clue-referee';
import { Config } from './config';
import { Database } from './database';
import { DatabaseHealth } from './database-health';
import { Followers } from './followers';
import { FrozenWorkers } from './frozen-workers';
import { HealthController } from './health.controller';
import { Holdings, type Holding } from './holdings';
import { Mailer } from './mail/mailer';
import { KnownMigrations, type Migrations } from './migrations';
import { Queues } from './queues';
import { RateLimits } from './rate-limits';
import { NODE_ID, Signals } from './signals';
import { Sweeps } from './sweeps';
import { TaskRunner } from './tasks/task-runner';
import { Tasks } from './tasks/tasks';
import { Timers } from './timers';
import { Traffic } from './traffic';
import { Uptime } from './uptime';

export interface Feature {
  module: Type;
  /** Express tries routes in order, and these come before every module's. They can inject only what is exported. */
  firstControllers?: Type[];
  migrations?: Migrations;
  upcasters?: Upcasters;
  /** What it holds of a person, for download and erasure. */
  holdings?: Holding[];
}

/** What every feature can inject. */
@Module({})
export class PlatformModule {
  static around(
    config: Config,
    db: Database,
    upcasters: Upcasters,
    holdings: Holding[],
    migrations: Migrations,
  ): DynamicModule {
    const providers = [
      { provide: Config, useValue: config },
      { provide: Database, useValue: db },
      { provide: EventLog, useValue: new EventLog(db.pool, { origin: NODE_ID, upcasters }) },
      { provide: Holdings, useValue: new Holdings(holdings) },
      { provide: KnownMigrations, useValue: new KnownMigrations(migrations) },
      ClueReferee,
      DatabaseHealth,
      Followers,
      FrozenWorkers,
      Mailer,
      Queues,
      RateLimits,
      Signals,
      Sweeps,
      TaskRunner,
      Tasks,
      Timers,
      Traffic,
      Uptime,
    ];
    return {
      module: PlatformModule,
      global: true,
      imports: [CqrsModule.forRoot()],
      controllers: [HealthController],
      providers,
      exports: providers,
    };
  }
}

import { Injectable, type OnModuleInit } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from '../platform/database';
import { FIRST_MIGRATION } from './notifications.tables';

/** Keeps an upgrade or a restore from sending what happened before it. */
@Injectable()
export class Freshness implements OnModuleInit {
  /** When this database got its inbox. A restore runs every migration again, so it is then the time of the restore. */
  since = Infinity;

  constructor(private readonly db: Database) {}

  async onModuleInit(): Promise<void> {
    const { rows } = await sql<{ timestamp: string }>`
      select timestamp from kysely_migration where name = ${FIRST_MIGRATION}`.execute(this.db);
    this.since = Date.parse(rows[0]?.timestamp ?? '');
  }

  isOld(at: number): boolean {
    return at < this.since;
  }
}

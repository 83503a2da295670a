import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import { Database } from '../../platform/database';
import { RecordAudit } from '../moderation.messages';
import { scopeOf } from '../scope';

@CommandHandler(RecordAudit)
export class RecordAuditHandler implements ICommandHandler<RecordAudit> {
  constructor(private readonly db: Database) {}

  async execute({ entry: { id = randomUUID(), league, ...entry } }: RecordAudit): Promise<void> {
    await this.db
      .insertInto('audit_entries')
      .values({ id, at: Date.now(), scope: scopeOf(league), ...entry })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import { Database, type Trx } from '../platform/database';
import { scopeOf } from '../platform/scope';
import { RecordAudit, type StaffAction } from './audit.messages';

/** What staff did in a game, copied from the event at `position`. `note_id` names the game's note of their reason. */
export type LoggedAction = StaffAction & { at: number; position: number; note_id?: string };

/** One statement takes at most 65,535 values. */
const ROWS_AT_ONCE = 1000;

const rowOf = ({ id = randomUUID(), league, summary, ...action }: StaffAction | LoggedAction) => ({
  id,
  at: Date.now(),
  scope: scopeOf(league),
  summary: JSON.stringify(summary),
  ...action,
});

export async function addEntries(
  db: Database | Trx,
  actions: readonly (StaffAction | LoggedAction)[],
): Promise<void> {
  for (let from = 0; from < actions.length; from += ROWS_AT_ONCE) {
    await db
      .insertInto('audit_entries')
      .values(actions.slice(from, from + ROWS_AT_ONCE).map(rowOf))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Removes the entries that can be copied from the log again. */
export async function removeLoggedEntries(trx: Trx): Promise<void> {
  await trx.deleteFrom('audit_entries').where('position', 'is not', null).execute();
}

@CommandHandler(RecordAudit)
export class RecordAuditHandler implements ICommandHandler<RecordAudit> {
  constructor(private readonly db: Database) {}

  execute({ entry }: RecordAudit): Promise<void> {
    return addEntries(this.db, [entry]);
  }
}

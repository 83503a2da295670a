import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { message } from '@tradecraft/contracts';
import { Database, type Trx } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import { Signals } from '../platform/signals';
import { SetGrant } from './access.messages';

const FOREIGN_KEY_VIOLATION = '23503';

/** The rows are locked, so two admins who revoke each other at once leave one. */
export async function keepAnAdmin(trx: Trx, leaver: string): Promise<void> {
  const admins = await trx
    .selectFrom('grants')
    .select('person')
    .where('role', '=', 'admin')
    .orderBy('person')
    .forUpdate()
    .execute();
  if (admins.length === 1 && admins[0]?.person === leaver) {
    throw new Refusal(409, 'last-admin', message('refusal.access.lastAdmin'));
  }
}

@CommandHandler(SetGrant)
export class SetGrantHandler implements ICommandHandler<SetGrant> {
  constructor(
    private readonly db: Database,
    private readonly signals: Signals,
  ) {}

  async execute({ person, grant: { role, league }, held }: SetGrant): Promise<void> {
    await this.db.transaction().execute(async (trx) => {
      if (role === 'admin' && !held) await keepAnAdmin(trx, person);
      const change = held
        ? trx
            .insertInto('grants')
            .values({ person, role, league })
            .onConflict((conflict) => conflict.doNothing())
        : trx
            .deleteFrom('grants')
            .where('person', '=', person)
            .where('role', '=', role)
            .where('league', 'is not distinct from', league);
      await change.execute().catch((error: Error & { code?: string }) => {
        throw error.code === FOREIGN_KEY_VIOLATION ? notFound(message('refusal.access.noPerson')) : error;
      });
    });
    this.signals.send('person-changed', person);
  }
}

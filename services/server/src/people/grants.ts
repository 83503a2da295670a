import { CommandHandler, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, type Trx } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import { Signals } from '../platform/signals';
import { ListGrants, SetGrant } from './people.messages';

/** The rows are locked, so two admins who revoke each other at once leave one. */
async function keepAnAdmin(trx: Trx, leaver: string): Promise<void> {
  const admins = await trx
    .selectFrom('grants')
    .select('person')
    .where('role', '=', 'admin')
    .orderBy('person')
    .forUpdate()
    .execute();
  if (admins.length === 1 && admins[0]?.person === leaver) {
    throw new Refusal(409, 'last-admin', 'This is the only admin. Make someone else an admin first.');
  }
}

@CommandHandler(SetGrant)
export class SetGrantHandler implements ICommandHandler<SetGrant> {
  constructor(
    private readonly db: Database,
    private readonly signals: Signals,
  ) {}

  async execute({ person, grant: { role, league }, held }: SetGrant): Promise<void> {
    if (!(await this.db.selectFrom('people').select('id').where('id', '=', person).executeTakeFirst())) {
      throw notFound('person');
    }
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
      await change.execute();
    });
    this.signals.send('person-changed', person);
  }
}

@QueryHandler(ListGrants)
export class ListGrantsHandler implements IQueryHandler<ListGrants> {
  constructor(private readonly db: Database) {}

  async execute({ league }: ListGrants) {
    const rows = await this.db
      .selectFrom('grants')
      .innerJoin('people', 'people.id', 'grants.person')
      .select(['role', 'id', 'name'])
      .where('league', 'is not distinct from', league)
      .orderBy('name')
      .execute();
    return rows.map(({ role, id, name }) => ({ role, league, person: { id, name } }));
  }
}

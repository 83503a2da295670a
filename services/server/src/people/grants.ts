import { CommandHandler, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../platform/database';
import { notFound } from '../platform/refusal';
import { Signals } from '../platform/signals';
import { ListGrants, SetGrant } from './people.messages';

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
    const change = held
      ? this.db
          .insertInto('grants')
          .values({ person, role, league })
          .onConflict((conflict) => conflict.doNothing())
      : this.db
          .deleteFrom('grants')
          .where('person', '=', person)
          .where('role', '=', role)
          .where('league', 'is not distinct from', league);
    await change.execute();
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

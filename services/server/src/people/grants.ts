import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../platform/database';
import { ListGrants } from './people.messages';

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

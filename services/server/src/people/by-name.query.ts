import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { Database } from '../platform/database';
import { contains } from '../platform/search';
import { FindPeopleByName } from './people.messages';

@QueryHandler(FindPeopleByName)
export class FindPeopleByNameHandler implements IQueryHandler<FindPeopleByName> {
  constructor(private readonly db: Database) {}

  async execute({ text, limit }: FindPeopleByName): Promise<string[]> {
    const rows = await this.db
      .selectFrom('people')
      .select('id')
      .where('present', '=', true)
      .where(contains('name', text))
      .orderBy(sql`length(name)`)
      .orderBy('createdAt', 'desc')
      .limit(limit)
      .execute();
    return rows.map(({ id }) => id);
  }
}

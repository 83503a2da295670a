import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { Database } from '../platform/database';
import { DescribePeople, FindAccount, ListSignIns, type PersonFacts } from './people.messages';

@QueryHandler(DescribePeople)
export class DescribePeopleHandler implements IQueryHandler<DescribePeople> {
  constructor(private readonly db: Database) {}

  async execute({ people }: DescribePeople): Promise<Map<string, PersonFacts>> {
    if (people.length === 0) return new Map();
    const { rows } = await sql<PersonFacts & { id: string }>`
      select id, "isAnonymous" as "isGuest",
        exists (select from grants where person = people.id) as "hasRoles",
        exists (select from sign_ins where person = people.id) as "hasSignedIn",
        exists (
          select from links
          where person = people.id and purpose = 'claim' and used_at is null and expires_at > ${Date.now()}
        ) as "hasClaimLink"
      from people where id = any(${people}::uuid[])`.execute(this.db);
    return new Map(rows.map(({ id, ...facts }) => [id, facts]));
  }
}

@QueryHandler(FindAccount)
export class FindAccountHandler implements IQueryHandler<FindAccount> {
  constructor(private readonly db: Database) {}

  execute({ email }: FindAccount) {
    return this.db
      .selectFrom('people')
      .select(['id', 'name'])
      .where('email', '=', email)
      .where('isAnonymous', '=', false)
      .executeTakeFirst();
  }
}

@QueryHandler(ListSignIns)
export class ListSignInsHandler implements IQueryHandler<ListSignIns> {
  constructor(private readonly db: Database) {}

  async execute({ people, limit, before }: ListSignIns) {
    const rows = await this.db
      .selectFrom('sign_ins')
      .innerJoin('people', 'people.id', 'sign_ins.person')
      .select(['position', 'at', 'id', 'name'])
      .select(sql<number>`row_number() over (partition by person order by position)`.as('number'))
      .where(sql<boolean>`person = any(${people}::uuid[])`)
      .where('position', '<', before)
      .orderBy('position', 'desc')
      .limit(limit)
      .execute();
    return rows.map(({ id, name, ...signIn }) => ({ ...signIn, person: { id, name } }));
  }
}

import { QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { message } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { Database } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import {
  DescribePeople,
  FindAccount,
  GetCurrentId,
  GetNames,
  ListSignIns,
  type PersonFacts,
  RequireAvailable,
} from './people.messages';

@QueryHandler(DescribePeople)
export class DescribePeopleHandler implements IQueryHandler<DescribePeople> {
  constructor(private readonly db: Database) {}

  async execute({ people }: DescribePeople): Promise<Map<string, PersonFacts>> {
    if (people.length === 0) return new Map();
    const { rows } = await sql<PersonFacts & { id: string }>`
      select id, "isAnonymous" as "isGuest", present as "isPresent",
        exists (
          select from suspensions where person = people.id and (until is null or until > ${Date.now()})
        ) as "isSuspended",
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

@QueryHandler(RequireAvailable)
export class RequireAvailableHandler implements IQueryHandler<RequireAvailable> {
  constructor(private readonly queries: QueryBus) {}

  async execute({ people }: RequireAvailable): Promise<void> {
    for (const [id, { isPresent, isSuspended }] of await this.queries.execute(new DescribePeople(people))) {
      if (!isPresent) throw notFound(message('refusal.access.noPerson'));
      if (!isSuspended) continue;
      const name = (await this.queries.execute(new GetNames([id])))(id);
      throw new Refusal(409, 'is-suspended', message('refusal.people.isSuspended', { name }));
    }
  }
}

@QueryHandler(GetCurrentId)
export class GetCurrentIdHandler implements IQueryHandler<GetCurrentId> {
  constructor(private readonly db: Database) {}

  async execute({ person }: GetCurrentId): Promise<string> {
    const row = await this.db
      .selectFrom('people')
      .select('merged_into')
      .where('id', '=', person)
      .executeTakeFirst();
    return row?.merged_into ?? person;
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

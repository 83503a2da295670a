import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { Database } from '../platform/database';
import { guestEmail } from './auth';
import { CreatePlaceholders } from './people.messages';

@CommandHandler(CreatePlaceholders)
export class CreatePlaceholdersHandler implements ICommandHandler<CreatePlaceholders> {
  constructor(private readonly db: Database) {}

  /** One statement, and not better-auth's call for each: a roster has thousands of rows, and is stored whole or not at all. */
  async execute({ people }: CreatePlaceholders): Promise<void> {
    const rows = JSON.stringify(people.map(({ id, name }) => ({ id, name, email: guestEmail(id) })));
    await sql`
      insert into people (id, name, email, "emailVerified", "isAnonymous", "createdAt", "updatedAt")
      select id, name, email, false, true, now(), now()
      from json_to_recordset(${rows}) as placeholder (id uuid, name text, email text)
      on conflict do nothing`.execute(this.db);
  }
}

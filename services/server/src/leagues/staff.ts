import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { LEAGUE_LIMITS, type Link, type NewStaff, type StaffRole, message } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { randomUUID } from 'node:crypto';
import { SetGrant } from '../access/access.messages';
import {
  CreatePlaceholders,
  FindAccount,
  IssueLink,
  ListGrants,
  RequireAvailable,
} from '../people/people.messages';
import type { Trx } from '../platform/database';
import { Refusal } from '../platform/refusal';
import { Signals } from '../platform/signals';
import { announceLeague } from './announce';

/** The rows are locked, so two organisers who leave at once leave one. An invitation that is still out doesn't count. */
export async function keepOrganisers(trx: Trx, leaver: string): Promise<void> {
  const theirs = trx
    .selectFrom('grants')
    .select('league')
    .where('person', '=', leaver)
    .where('role', '=', 'organiser');
  const organisers = await trx
    .selectFrom('grants')
    .innerJoin('leagues', 'leagues.id', 'grants.league')
    .select(['league', 'name', 'person'])
    .select(sql<boolean>`exists (select from sign_ins where person = grants.person)`.as('hasSignedIn'))
    .where('role', '=', 'organiser')
    .where('league', 'in', theirs)
    .orderBy('league')
    .orderBy('person')
    .forUpdate('grants')
    .execute();
  const kept = organisers.filter(({ person, hasSignedIn }) => person !== leaver && hasSignedIn);
  const leagues = organisers
    .filter(({ person, league }) => person === leaver && !kept.some((other) => other.league === league))
    .map(({ name }) => name);
  if (leagues.length > 0)
    throw new Refusal(409, 'last-organiser', message('refusal.leagues.onlyOrganiser', { leagues }));
}

@Injectable()
export class Staff {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly signals: Signals,
  ) {}

  /** A person who is new gets a link. */
  async add(league: string, staff: NewStaff): Promise<{ person: string; link?: Link }> {
    if ((await this.queries.execute(new ListGrants(league))).length >= LEAGUE_LIMITS.staff) {
      throw new Refusal(
        422,
        'too-many-staff',
        message('refusal.leagues.tooManyStaff', { most: LEAGUE_LIMITS.staff }),
      );
    }
    const person = await this.personFor(staff);
    await this.queries.execute(new RequireAvailable([person]));
    await this.set(league, person, staff.role, true);
    if (!('name' in staff)) return { person };
    return {
      person,
      link: await this.commands.execute(new IssueLink('claim', person, `/leagues/${league}`)),
    };
  }

  async remove(league: string, person: string, role: StaffRole): Promise<void> {
    const organisers = (await this.queries.execute(new ListGrants(league))).filter(
      (grant) => grant.role === 'organiser',
    );
    if (role === 'organiser' && organisers.every((grant) => grant.person.id === person)) {
      throw new Refusal(409, 'last-organiser', message('refusal.leagues.lastOrganiser'));
    }
    await this.set(league, person, role, false);
  }

  private async set(league: string, person: string, role: StaffRole, held: boolean): Promise<void> {
    await this.commands.execute(new SetGrant(person, { role, league }, held));
    announceLeague(this.signals, league);
  }

  private async personFor(staff: NewStaff): Promise<string> {
    if ('person' in staff) return staff.person;
    if ('email' in staff) {
      const account = await this.queries.execute(new FindAccount(staff.email));
      if (account) return account.id;
      throw new Refusal(
        422,
        'no-such-account',
        message('refusal.leagues.noSuchAccount', { email: staff.email }),
      );
    }
    const id = randomUUID();
    await this.commands.execute(new CreatePlaceholders([{ id, name: staff.name }]));
    return id;
  }
}

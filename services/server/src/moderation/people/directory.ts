import { Injectable } from '@nestjs/common';
import {
  Id,
  type Page,
  type PeopleQuery,
  type PersonRecord,
  type SiteRole,
  message,
} from '@tradecraft/contracts';
import { sql } from 'kysely';
import { z } from 'zod';
import { addressOf } from '../../people/auth';
import { Database } from '../../platform/database';
import { readCursor, toPage } from '../../platform/paging';
import { forbidden, notFound } from '../../platform/refusal';
import { contains } from '../../platform/search';
import { isAdmin, type Viewer } from '../../platform/viewer';

const Position = z.tuple([z.iso.datetime(), Id]);
const SITE_ROLES = sql<
  SiteRole[]
>`array(select role from grants where person = people.id and league is null order by role)`;
const HIDDEN_NAME = sql<
  string | null
>`(select name from hidden_names where person = people.id order by at desc limit 1)`;
/** As text, since a Date would drop the microseconds that tell two rows apart. */
const JOINED = sql<string>`to_char("createdAt" at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')`;

type Row = Awaited<ReturnType<ReturnType<typeof selectPeople>['execute']>>[number];

const selectPeople = (db: Database) =>
  db
    .selectFrom('people')
    .leftJoin('suspensions', (join) =>
      join
        .onRef('suspensions.person', '=', 'people.id')
        .on((row) => row.or([row('until', 'is', null), row('until', '>', Date.now())])),
    )
    .where('present', '=', true)
    .select(['id', 'name', 'email', 'isAnonymous', 'reason', 'until'])
    .select([SITE_ROLES.as('roles'), HIDDEN_NAME.as('hiddenName'), JOINED.as('joined')]);

const show = (row: Row, viewer: Viewer): PersonRecord => ({
  id: row.id,
  name: row.name,
  guest: row.isAnonymous,
  email: (isAdmin(viewer) && addressOf(row)) || undefined,
  joinedAt: Date.parse(row.joined),
  roles: row.roles,
  suspension: row.reason === null ? undefined : { reason: row.reason, until: row.until },
  hiddenName: row.hiddenName ?? undefined,
});

/** The site's people, as its staff see them. */
@Injectable()
export class Directory {
  constructor(private readonly db: Database) {}

  async search(viewer: Viewer, { q, list, cursor, limit }: PeopleQuery): Promise<Page<PersonRecord>> {
    const before = readCursor(cursor, Position);
    let query = selectPeople(this.db);
    if (before)
      query = query.where(sql<boolean>`("createdAt", id) < (${before[0]}::timestamptz, ${before[1]})`);
    if (list === 'suspended') query = query.where('reason', 'is not', null);
    if (list === 'staff')
      query = query.where(sql<boolean>`id in (select person from grants where league is null)`);
    if (q) {
      const byEmail = isAdmin(viewer) ? [sql<boolean>`(not "isAnonymous" and ${contains('email', q)})`] : [];
      query = query.where((row) => row.or([contains('name', q), ...byEmail]));
    }
    const rows = await query
      .orderBy('createdAt', 'desc')
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .execute();
    const { items, next } = toPage(rows, limit, ({ joined, id }) => [joined, id]);
    return { items: items.map((row) => show(row, viewer)), next };
  }

  async find(viewer: Viewer, id: string): Promise<PersonRecord> {
    const row = await selectPeople(this.db).where('id', '=', id).executeTakeFirst();
    if (!row) throw notFound(message('refusal.access.noPerson'));
    return show(row, viewer);
  }

  /** Someone whom this viewer may sanction, or relieve of a sanction. */
  async findSubject(viewer: Viewer, id: string): Promise<PersonRecord> {
    const person = await this.find(viewer, id);
    if (person.id === viewer.id) throw forbidden(message('refusal.moderation.notYourself'));
    if (person.roles.length > 0 && !isAdmin(viewer))
      throw forbidden(message('refusal.moderation.staffNeedAdmin'));
    return person;
  }
}

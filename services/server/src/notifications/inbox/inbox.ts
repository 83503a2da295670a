import { Injectable } from '@nestjs/common';
import { isTimeZone } from '@tradecraft/competition';
import { type InboxItem, type InboxQuery, type Page } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { z } from 'zod';
import { Disclosure } from '../../access/disclosure';
import { Database } from '../../platform/database';
import { readCursor, toPage } from '../../platform/paging';
import { Signals } from '../../platform/signals';
import type { Viewer } from '../../platform/viewer';
import { plainIn, Wording } from '../wording';
import { announceInboxes } from './inbox-writer';

const isCurrent = () => sql<boolean>`(expires_at is null or expires_at > ${Date.now()})`;

@Injectable()
export class Inbox {
  constructor(
    private readonly db: Database,
    private readonly disclosure: Disclosure,
    private readonly signals: Signals,
    private readonly wording: Wording,
  ) {}

  async page(viewer: Viewer, { cursor, limit, timeZone }: InboxQuery): Promise<Page<InboxItem>> {
    const rows = await this.withLeagues(viewer)
      .select(isCurrent().as('isCurrent'))
      .where(sql<boolean>`(not fleeting or ${isCurrent()})`)
      .where('position', '<', readCursor(cursor, z.int()) ?? Number.MAX_SAFE_INTEGER)
      .orderBy('position', 'desc')
      .limit(limit + 1)
      .execute();
    const { items, next } = toPage(rows, limit, ({ position }) => position);
    const asked = timeZone && isTimeZone(timeZone) ? timeZone : undefined;

    const worded = await this.wording.each(items);
    return {
      next,
      items: worded.map(([{ id, type, path, at, ...row }, say]) => {
        const style = plainIn(asked ?? row.zone ?? 'UTC', !asked);
        const actions = row.isCurrent ? row.actions : [];
        return {
          id,
          type,
          text: say(row.text, style),
          path,
          at,
          read: row.read || !row.isCurrent,
          league: row.leagueName ?? undefined,
          actions: actions.map((action) => ({ ...action, label: say(action.label, style) })),
        };
      }),
    };
  }

  async countUnread(viewer: Viewer): Promise<number> {
    const { unread } = await this.of(viewer)
      .select(({ fn }) => fn.countAll<number>().as('unread'))
      .where('read', '=', false)
      .where(isCurrent())
      .executeTakeFirstOrThrow();
    return unread;
  }

  async markRead({ id }: Viewer, ids?: string[]): Promise<void> {
    const { numUpdatedRows } = await this.db
      .updateTable('notifications')
      .set({ read: true })
      .where('person', '=', id)
      .where('read', '=', false)
      .$if(ids !== undefined, (query) => query.where(sql<boolean>`id = any(${ids}::uuid[])`))
      .executeTakeFirst();
    if (numUpdatedRows > 0n) await announceInboxes(this.signals, this.db, [id]);
  }

  private withLeagues(viewer: Viewer) {
    return this.of(viewer)
      .leftJoin('leagues', 'leagues.id', 'notifications.league')
      .leftJoin('notification_settings as own', 'own.person', 'notifications.person')
      .selectAll('notifications')
      .select([
        'leagues.name as leagueName',
        sql<string | null>`coalesce(own.time_zone, leagues.time_zone)`.as('zone'),
      ]);
  }

  /** Someone who has left a private league no longer sees its news. */
  private of(viewer: Viewer) {
    return this.db
      .selectFrom('notifications')
      .where('notifications.person', '=', viewer.id)
      .where(this.disclosure.isOpenTo(viewer, 'notifications.league'));
  }
}

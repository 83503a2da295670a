import { Injectable } from '@nestjs/common';
import { type Channel, DAY_MS, NOTIFICATION_KINDS, NOTIFICATION_TYPES } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { Disclosure } from '../../access/disclosure';
import { Sanctions } from '../../access/sanctions';
import { Database, type Trx } from '../../platform/database';
import { inLanguage } from '../../platform/i18n';
import { Tasks } from '../../platform/tasks/tasks';
import type { Viewer } from '../../platform/viewer';
import { Freshness } from '../freshness';
import type { NotificationRow, SettingsRow } from '../notifications.tables';
import { plainIn, Wording } from '../wording';
import { quietUntil } from './quiet-hours';

declare module '../../platform/tasks/tasks' {
  interface TaskKinds {
    /** The key of each is a person, so that all that they are owed goes as one. */
    'notify-by-push': null;
    'notify-by-mail': null;
  }
}

/** A delivery waits this long for whatever else the same moment brings. */
const GATHER_MS: Record<Channel, number> = { push: 1000, mail: 3000 };
/** Longer than any quiet hours. */
const STALE_AFTER_MS = DAY_MS;

/** The keys are sorted, so that two transactions can't deadlock on them. */
export async function scheduleDeliveries(
  tasks: Tasks,
  db: Trx | Database,
  channel: Channel,
  people: string[],
) {
  const task = { kind: `notify-by-${channel}`, data: null, dueAt: Date.now() + GATHER_MS[channel] } as const;
  const each = [...new Set(people)].sort().map((key) => ({ ...task, key }));
  if (each.length > 0) await tasks.scheduleAll(db, each);
}

export interface Parcel extends NotificationRow {
  words: string;
  leagueName: string | null;
  /** The title of its appointment. */
  summary?: string;
}

export interface Load {
  /** Oldest first. */
  parcels: [Parcel, ...Parcel[]];
  settings?: SettingsRow;
}

export type Again = { againAt: number } | undefined;

function isWanted({ type }: NotificationRow, channel: Channel, settings?: SettingsRow): boolean {
  const kind = NOTIFICATION_TYPES[type];
  if (channel === 'mail' && settings?.mail === false) return false;
  return settings?.kinds[kind]?.[channel] ?? NOTIFICATION_KINDS[kind][channel];
}

/** What push and mail share: they send only what is still wanted, still true and still open to its reader. */
@Injectable()
export class Courier {
  constructor(
    private readonly db: Database,
    private readonly disclosure: Disclosure,
    private readonly freshness: Freshness,
    private readonly sanctions: Sanctions,
    private readonly wording: Wording,
  ) {}

  /** `send` gives a time if it has to come back. Otherwise the person is owed these no more. */
  async deliver(person: string, channel: Channel, send: (load: Load) => Promise<Again>): Promise<Again> {
    const reader = await this.db
      .selectFrom('people')
      .select('language')
      .where('id', '=', person)
      .executeTakeFirst();
    return inLanguage(reader?.language ?? 'en', () => this.deliverOwed(person, channel, send));
  }

  private async deliverOwed(
    person: string,
    channel: Channel,
    send: (load: Load) => Promise<Again>,
  ): Promise<Again> {
    const settings = await this.db
      .selectFrom('notification_settings')
      .selectAll()
      .where('person', '=', person)
      .executeTakeFirst();
    const owed = await this.owed(person, channel);
    const isSuspended = !!(await this.sanctions.suspensionOf(person));
    const due = owed.filter((row) => !isSuspended && row.isOpen && this.isDue(row, channel, settings));

    const { quiet_hours: hours, time_zone: zone } = settings ?? {};
    const quietEnds = hours && zone && quietUntil(hours, zone, Date.now());
    if (due.length > 0 && quietEnds) return { againAt: quietEnds };

    const [first, ...others] = (await this.wording.each(due)).map(([row, say]): Parcel => {
      const style = plainIn(zone ?? row.zone ?? 'UTC');
      const summary = row.appointment ? say(row.appointment.summary, style) : undefined;
      return { ...row, words: say(row.text, style), summary };
    });
    const again = first && (await send({ parcels: [first, ...others], settings }));
    if (again) return again;
    await this.db
      .updateTable('notifications')
      .set({ owed: sql`array_remove(owed, ${channel})` })
      .where(sql<boolean>`id = any(${owed.map(({ id }) => id)}::uuid[])`)
      .execute();
    return undefined;
  }

  private isDue(row: NotificationRow, channel: Channel, settings?: SettingsRow): boolean {
    const now = Date.now();
    const isStale =
      this.freshness.isOld(row.at) || Math.min(row.expires_at ?? Infinity, row.at + STALE_AFTER_MS) <= now;
    // A calendar file is of use even to someone who has read the news.
    const isKnown = row.read && !(channel === 'mail' && row.appointment);
    return !isStale && !isKnown && isWanted(row, channel, settings);
  }

  private async owed(id: string, channel: Channel) {
    const grants = await this.db
      .selectFrom('grants')
      .select(['role', 'league'])
      .where('person', '=', id)
      .execute();
    // Disclosure asks no more of a viewer than this.
    const reader = { id, grants } as Viewer;
    return this.db
      .selectFrom('notifications')
      .leftJoin('leagues', 'leagues.id', 'notifications.league')
      .selectAll('notifications')
      .select(['leagues.name as leagueName', 'leagues.time_zone as zone'])
      .select(this.disclosure.isOpenTo(reader, 'notifications.league').as('isOpen'))
      .where('person', '=', id)
      .where(sql<boolean>`${channel} = any(owed)`)
      .orderBy('position')
      .execute();
  }
}

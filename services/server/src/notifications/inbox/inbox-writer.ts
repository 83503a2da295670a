import { Injectable } from '@nestjs/common';
import {
  type Channel,
  CHANNELS,
  MY_NOTIFICATIONS_TOPIC,
  NOTIFICATION_KINDS,
  NOTIFICATION_TYPES,
} from '@tradecraft/contracts';
import { sql } from 'kysely';
import { Database, type Trx } from '../../platform/database';
import { Mailer } from '../../platform/mail/mailer';
import type { Notice, Notifier, Post } from '../../platform/notifier';
import { Signals } from '../../platform/signals';
import { Tasks } from '../../platform/tasks/tasks';
import { scheduleDeliveries } from '../channels/courier';
import { PostQueue } from '../webhooks/post-queue';

/** So many ids fit in one signal. */
const PEOPLE_IN_A_SIGNAL = 150;

interface Settling {
  subject: string;
  at: number;
  /** The notice that takes their place. One that is only a repeat settles nothing, since they may have come after it. */
  key?: string;
}

export function announceInboxes(signals: Signals, db: Trx | Database, people: readonly string[]) {
  const untold = [...new Set(people)];
  const changes = [];
  while (untold.length > 0)
    changes.push({ topic: MY_NOTIFICATIONS_TOPIC, people: untold.splice(0, PEOPLE_IN_A_SIGNAL) });
  return signals.sendOnCommit(db, 'changed-for-people', changes);
}

/** Fills inboxes, with one statement however many there are, and sets off the channels that their owners have. */
@Injectable()
export class InboxWriter implements Notifier {
  constructor(
    private readonly mailer: Mailer,
    private readonly posts: PostQueue,
    private readonly signals: Signals,
    private readonly tasks: Tasks,
  ) {}

  async notify(db: Trx | Database, notices: readonly Notice[]): Promise<void> {
    if (notices.length === 0) return;
    if (!db.isTransaction) return db.transaction().execute((trx) => this.notify(trx, notices));

    const dated = notices.map(({ at = Date.now(), to, actor, ...notice }) => ({
      ...notice,
      kind: NOTIFICATION_TYPES[notice.type],
      usual: NOTIFICATION_KINDS[NOTIFICATION_TYPES[notice.type]],
      at: Math.floor(at),
      people: [...new Set(to)].filter((person) => person !== actor),
    }));
    const settled = await this.expire(
      db,
      dated.flatMap(({ subject, at, key }) => (subject ? { subject, at, key } : [])),
    );
    const wants = (channel: Channel) =>
      sql`coalesce(own.kinds -> kind ->> ${sql.lit(channel)}, usual ->> ${sql.lit(channel)})::boolean`;
    // An id in the log may be that of someone who has since become part of another person, or of a bot.
    const { rows } = await sql<{ person: string; owed: Channel[] }>`
      insert into notifications
        (person, key, type, text, path, league, game, at, subject, expires_at, fleeting, actions, appointment, owed)
      select reader.id, key, type, text, path, league, game, at, subject, "expiresAt", fleeting is true,
        coalesce(actions, '[]'), appointment, array_remove(array[
          case when ${wants('push')} and exists (select from push_devices where person = reader.id) then 'push' end,
          case when ${this.mailer.isOn} and reader."emailVerified" and own.mail is not false and ${wants('mail')}
            then 'mail' end], null)
      from rows from (json_to_recordset(${JSON.stringify(dated)}::json) as (
        people uuid[], key text, type text, text json, path text, league uuid, game uuid, at bigint, subject text,
        "expiresAt" bigint, fleeting boolean, actions json, appointment json, kind text, usual json))
        with ordinality as notice
      cross join lateral (
        select coalesce(merged_into, id) as id from people
        where id = any(notice.people) and (present or merged_into is not null)) as named
      join people as reader on reader.id = named.id and reader.present
      left join notification_settings as own on own.person = reader.id
      order by ordinality
      on conflict (person, key) do nothing
      returning person, owed`.execute(db);
    for (const channel of CHANNELS) {
      const people = rows.flatMap(({ person, owed }) => (owed.includes(channel) ? person : []));
      await scheduleDeliveries(this.tasks, db, channel, people);
    }
    await announceInboxes(this.signals, db, [...settled, ...rows.map(({ person }) => person)]);
  }

  post(db: Trx | Database, posts: readonly Post[]): Promise<void> {
    return this.posts.add(db, posts);
  }

  async settle(db: Trx | Database, subjects: readonly string[], at = Date.now()): Promise<void> {
    const settlings = subjects.map((subject) => ({ subject, at: Math.floor(at) }));
    await announceInboxes(this.signals, db, await this.expire(db, settlings));
  }

  /** Gives the people whose items it changed. */
  private async expire(db: Trx | Database, settlings: Settling[]): Promise<string[]> {
    if (settlings.length === 0) return [];
    const now = Date.now();
    const { rows } = await sql<{ person: string }>`
      update notifications as old set expires_at = 0
      from json_to_recordset(${JSON.stringify(settlings)}::json) as later (subject text, at bigint, key text)
      where old.subject = any(${settlings.map(({ subject }) => subject)}) and old.subject = later.subject
        and old.at <= later.at
        and not exists (select from notifications where subject = later.subject and key = later.key)
        and (old.expires_at is null or old.expires_at > ${now})
      returning old.person`.execute(db);
    return rows.map(({ person }) => person);
  }
}

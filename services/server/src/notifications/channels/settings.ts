import { Injectable } from '@nestjs/common';
import { isTimeZone } from '@tradecraft/competition';
import {
  CHANNELS,
  message,
  NOTIFICATION_KINDS,
  type NotificationChanges,
  type NotificationKind,
  type NotificationSettings,
} from '@tradecraft/contracts';
import { randomBytes } from 'node:crypto';
import { Database, type Trx } from '../../platform/database';
import { Mailer } from '../../platform/mail/mailer';
import { badRequest, notFound } from '../../platform/refusal';
import { Tasks } from '../../platform/tasks/tasks';
import type { Viewer } from '../../platform/viewer';
import type { SettingsRow } from '../notifications.tables';
import { scheduleDeliveries } from './courier';
import { PushDevices } from './push-devices';

type Kinds = SettingsRow['kinds'];

/** A kind that none of them names is left out, so that it follows the product's default. */
const layered = (...layers: Kinds[]): Kinds =>
  Object.fromEntries(
    (Object.keys(NOTIFICATION_KINDS) as NotificationKind[])
      .filter((kind) => layers.some((layer) => layer[kind]))
      .map((kind) => [kind, layers.reduce((all, layer) => ({ ...all, ...layer[kind] }), {})]),
  );

/** How each person wants to be reached. */
@Injectable()
export class Settings {
  constructor(
    private readonly db: Database,
    private readonly devices: PushDevices,
    private readonly mailer: Mailer,
    private readonly tasks: Tasks,
  ) {}

  async view({ id, email }: Viewer): Promise<NotificationSettings> {
    const row = await this.db
      .selectFrom('people')
      .leftJoin('notification_settings', 'person', 'people.id')
      .select(['emailVerified', 'kinds', 'mail', 'quiet_hours', 'time_zone'])
      .where('people.id', '=', id)
      .executeTakeFirstOrThrow();
    const ofAddress = row.emailVerified ? 'ready' : email ? 'unconfirmed' : 'no-address';
    return {
      kinds: layered(NOTIFICATION_KINDS, row.kinds ?? {}) as NotificationSettings['kinds'],
      mail: row.mail ?? true,
      quietHours: row.quiet_hours,
      timeZone: row.time_zone,
      mailState: this.mailer.isOn ? ofAddress : 'not-set-up',
      devices: await this.devices.of(id).select('id').orderBy('added_at').execute(),
    };
  }

  async change(
    person: string,
    { kinds = {}, mail, quietHours, timeZone }: NotificationChanges,
  ): Promise<void> {
    if (timeZone !== undefined && !isTimeZone(timeZone))
      throw badRequest(message('refusal.notifications.noTimeZone', { zone: timeZone }));
    if (quietHours && quietHours.from === quietHours.to)
      throw badRequest(message('refusal.notifications.quietAllDay'));

    await this.db.transaction().execute(async (trx) => {
      const old = await this.lockedRow(trx, person);
      if (quietHours && !(timeZone ?? old.time_zone))
        throw badRequest(message('refusal.notifications.quietNeedsZone'));
      await trx
        .updateTable('notification_settings')
        .set({
          kinds: JSON.stringify(layered(old.kinds, kinds)),
          mail,
          time_zone: timeZone,
          quiet_hours: quietHours === undefined ? undefined : JSON.stringify(quietHours),
        })
        .where('person', '=', person)
        .execute();
      // What was waiting for the old quiet hours to end may be due now.
      if (old.quiet_hours)
        for (const channel of CHANNELS) await scheduleDeliveries(this.tasks, trx, channel, [person]);
    });
  }

  async unsubscribeTokenOf(person: string): Promise<string> {
    return (await this.lockedRow(this.db, person)).unsubscribe_token;
  }

  async unsubscribe(token: string): Promise<void> {
    await this.db
      .updateTable('notification_settings')
      .set({ mail: false })
      .where('unsubscribe_token', '=', token)
      .returning('person')
      .executeTakeFirstOrThrow(() => notFound(message('refusal.notifications.badUnsubscribeLink')));
  }

  /** Makes the row if there is none. */
  private lockedRow(db: Trx | Database, person: string): Promise<SettingsRow> {
    return db
      .insertInto('notification_settings')
      .values({
        person,
        kinds: '{}',
        quiet_hours: 'null',
        unsubscribe_token: randomBytes(24).toString('base64url'),
      })
      .onConflict((conflict) => conflict.column('person').doUpdateSet({ person }))
      .returningAll()
      .executeTakeFirstOrThrow();
  }
}

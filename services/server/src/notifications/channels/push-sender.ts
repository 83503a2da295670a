import { Injectable } from '@nestjs/common';
import { HOUR_MS, type Message, message, MINUTE_MS } from '@tradecraft/contracts';
import { createHash } from 'node:crypto';
import { Database } from '../../platform/database';
import { render, t } from '../../platform/i18n';
import { log } from '../../platform/log';
import { notFound } from '../../platform/refusal';
import { TaskRunner } from '../../platform/tasks/task-runner';
import type { DeviceRow } from '../notifications.tables';
import { CallFailure, isSuccess, Outbound, pauseAskedIn, problemIn } from '../outbound/outbound';
import { type Again, Courier, type Load, type Parcel } from './courier';
import { PushDevices } from './push-devices';

/** What the dashboard's service worker shows. One with the same `tag` takes its place. */
interface Alert {
  title: string;
  body: string;
  path: string;
  tag: string;
}

interface Setback {
  problem: Message;
  /** Set if it is worth another try, after at least so many milliseconds. */
  wait?: number;
}

const INBOX = '/me/notifications';
const MOST_LISTED = 4;
/** Whatever the script, it then fits the 4 kB that every push service takes. */
const MOST_CHARACTERS = 600;
const LONGEST_LIFE_MS = 12 * HOUR_MS;
const RETRY_MS = { least: 1000, most: 15 * MINUTE_MS };
/** The subscription has ended, or was made for another server's keys. */
const ENDED = [401, 403, 404, 410];

function alertOf([first, ...others]: Load['parcels']): Alert {
  if (others.length === 0) {
    const title = first.leagueName ?? t('shell.brand');
    return { title, body: first.words, path: first.path, tag: first.subject ?? first.id };
  }
  const latest = [first, ...others].reverse().slice(0, MOST_LISTED);
  const title = t('notice.merged', { count: others.length + 1 });
  return { title, body: latest.map(({ words }) => words).join('\n'), path: INBOX, tag: first.id };
}

/** How long a push service should keep it for a device that is off. */
const lifeOf = (parcels: Parcel[]) =>
  Math.min(
    LONGEST_LIFE_MS,
    Math.max(...parcels.map(({ expires_at }) => (expires_at ?? Infinity) - Date.now())),
  );

@Injectable()
export class PushSender {
  constructor(
    runner: TaskRunner,
    courier: Courier,
    private readonly db: Database,
    private readonly devices: PushDevices,
    private readonly outbound: Outbound,
  ) {
    runner.handleOutside('notify-by-push', ({ key }) =>
      courier.deliver(key, 'push', (load) => this.send(key, load)),
    );
  }

  async test(person: string, id: string) {
    const device = await this.devices
      .of(person)
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => notFound(message('refusal.notifications.noDevice')));
    const alert = { title: t('shell.brand'), body: t('notice.pushTest'), path: INBOX, tag: 'test' };
    const setback = await this.push(device, alert, 60_000);
    return { delivered: !setback, problem: setback && render(setback.problem) };
  }

  private async send(person: string, { parcels }: Load): Promise<Again> {
    const devices = await this.devices.of(person).selectAll().execute();
    const waits = (await Promise.all(devices.map((device) => this.catchUp(device, parcels)))).flat();
    if (waits.length === 0) return undefined;
    // Waiting for as long again as it has waited so far doubles the time with each failure.
    const backOff = Math.min(Math.max(Date.now() - parcels[0].at, RETRY_MS.least), RETRY_MS.most);
    return { againAt: Date.now() + Math.max(backOff, ...waits) };
  }

  /** Each device remembers what it has had, so that another's failure brings it no repeat. Gives a wait if it failed. */
  private async catchUp(device: DeviceRow, parcels: Parcel[]): Promise<number[]> {
    const [first, ...others] = parcels.filter(({ id }) => !device.sent.includes(id));
    if (!first) return [];
    const setback = await this.push(device, alertOf([first, ...others]), lifeOf([first, ...others]));
    if (setback) log.warn({ device: device.id }, `A push failed. ${render(setback.problem)}`);
    if (setback?.wait !== undefined) return [setback.wait];
    const sent = parcels.map(({ id }) => id);
    await this.db.updateTable('push_devices').set({ sent }).where('id', '=', device.id).execute();
    return [];
  }

  private async push(device: DeviceRow, alert: Alert, lifeMs: number): Promise<Setback | undefined> {
    const { headers, body } = await this.seal(device, alert, lifeMs);
    try {
      const reply = await this.outbound.post(device.endpoint, headers, body);
      if (isSuccess(reply)) return undefined;
      if (ENDED.includes(reply.status)) await this.devices.remove(device.person, device.id);
      const isPassing = reply.status === 429 || reply.status >= 500;
      return { problem: problemIn(reply), wait: isPassing ? (pauseAskedIn(reply) ?? 0) : undefined };
    } catch (error) {
      if (!(error instanceof CallFailure)) throw error;
      return { problem: error.reason, wait: error.isForbidden ? undefined : 0 };
    }
  }

  private async seal({ endpoint, p256dh, auth, origin }: DeviceRow, alert: Alert, lifeMs: number) {
    // Loaded late, since many servers never push.
    const { generateRequestDetails } = await import('web-push');
    const { public_key: publicKey, private_key: privateKey } = await this.devices.keys();
    // Push services want a way to reach the sender, and take only these two forms.
    const subject = origin.startsWith('https:') ? origin : `mailto:push@${new URL(origin).hostname}`;
    const payload = JSON.stringify({
      ...alert,
      body: Array.from(alert.body).slice(0, MOST_CHARACTERS).join(''),
    });
    return generateRequestDetails({ endpoint, keys: { p256dh, auth } }, payload, {
      vapidDetails: { subject, publicKey, privateKey },
      TTL: Math.max(1, Math.ceil(lifeMs / 1000)),
      topic: createHash('sha256').update(alert.tag).digest('hex').slice(0, 32),
      urgency: 'high',
    });
  }
}

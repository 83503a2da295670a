import { Injectable } from '@nestjs/common';
import {
  message,
  type NewWebhook,
  NOTIFICATION_LIMITS,
  type Page,
  type PageQuery,
  type PostType,
  type WebhookDelivery,
  type WebhookMade,
  webhooksTopic,
  type WebhookView,
} from '@tradecraft/contracts';
import { randomBytes, randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { LeagueRow } from '../../leagues/leagues.tables';
import { Database } from '../../platform/database';
import { render } from '../../platform/i18n';
import { readCursor, toPage } from '../../platform/paging';
import { notFound, Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import type { WebhookRow } from '../notifications.tables';
import { Outbound } from '../outbound/outbound';
import { plainIn, Wording } from '../wording';
import { PostQueue } from './post-queue';

function refuseStopped({ stopped }: WebhookRow): void {
  if (stopped) throw new Refusal(409, 'webhook-stopped', stopped);
}

/** A league's webhooks, as its organisers manage them. A URL is a secret, and never leaves here. */
@Injectable()
export class Webhooks {
  constructor(
    private readonly db: Database,
    private readonly outbound: Outbound,
    private readonly queue: PostQueue,
    private readonly signals: Signals,
    private readonly wording: Wording,
  ) {}

  async list(league: string): Promise<WebhookView[]> {
    const rows = await this.of(league).orderBy('created_at').execute();
    return rows.map(({ id, kind, audience, url, muted, created_at: createdAt, stopped, failing }) => ({
      id,
      kind,
      audience,
      host: new URL(url).host,
      muted,
      createdAt,
      stopped: stopped ? render(stopped) : undefined,
      failing,
    }));
  }

  find(league: string, id: string): Promise<WebhookRow> {
    return this.of(league)
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => notFound(message('refusal.notifications.noWebhook')));
  }

  async add(
    league: string,
    { kind, url, audience, muted }: NewWebhook,
    origin: string,
  ): Promise<WebhookMade> {
    await this.outbound.refuseUncallable(url);
    const id = randomUUID();
    const secret = kind === 'standard' ? `whsec_${randomBytes(32).toString('base64')}` : undefined;
    await this.db.transaction().execute(async (trx) => {
      await trx.selectFrom('leagues').select('id').where('id', '=', league).forNoKeyUpdate().execute();
      const others = await trx.selectFrom('webhooks').selectAll().where('league', '=', league).execute();
      const most = NOTIFICATION_LIMITS.webhooks;
      if (others.length >= most)
        throw new Refusal(
          422,
          'too-many-webhooks',
          message('refusal.notifications.tooManyWebhooks', { most }),
        );
      if (others.some((other) => other.url === url && other.kind === kind && other.audience === audience))
        throw new Refusal(409, 'same-webhook', message('refusal.notifications.sameWebhook'));
      await trx
        .insertInto('webhooks')
        .values({ id, league, kind, url, secret, audience, muted, origin, created_at: Date.now() })
        .execute();
    });
    this.signals.send('changed', webhooksTopic(league));
    return { id, secret };
  }

  async mute({ id, league }: WebhookRow, muted: PostType[]): Promise<void> {
    await this.db.updateTable('webhooks').set({ muted }).where('id', '=', id).execute();
    this.signals.send('changed', webhooksTopic(league));
  }

  async remove({ id, league }: WebhookRow): Promise<void> {
    await this.db.deleteFrom('webhooks').where('id', '=', id).execute();
    this.signals.send('changed', webhooksTopic(league));
  }

  async test(hook: WebhookRow, { id, name }: LeagueRow): Promise<void> {
    refuseStopped(hook);
    const post = JSON.stringify({ title: message('post.test', { league: name }), path: `/leagues/${id}` });
    const at = Date.now();
    await this.db.transaction().execute(async (trx) => {
      await trx
        .insertInto('webhook_deliveries')
        .values({ webhook: hook.id, key: randomUUID(), type: 'test', post, at, queued_at: at, due_at: at })
        .execute();
      await this.queue.wake(trx, [hook.id], [id]);
    });
  }

  async retry(hook: WebhookRow, id: string): Promise<void> {
    const { status } = await this.logOf(hook)
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => notFound(message('refusal.notifications.noDelivery')));
    refuseStopped(hook);
    if (status === 'delivered')
      throw new Refusal(409, 'already-delivered', message('refusal.notifications.alreadyDelivered'));
    await this.db.transaction().execute(async (trx) => {
      await trx.updateTable('webhooks').set({ paused_until: 0 }).where('id', '=', hook.id).execute();
      await trx
        .updateTable('webhook_deliveries')
        .set({ status: 'pending', failures: 0, queued_at: Date.now(), due_at: Date.now() })
        .where('id', '=', id)
        .where('status', '<>', 'delivered')
        .execute();
      await this.queue.wake(trx, [hook.id], [hook.league]);
    });
  }

  async log(
    hook: WebhookRow,
    league: LeagueRow,
    { cursor, limit }: PageQuery,
  ): Promise<Page<WebhookDelivery>> {
    const rows = await this.logOf(hook)
      .where('position', '<', readCursor(cursor, z.int()) ?? Number.MAX_SAFE_INTEGER)
      .orderBy('position', 'desc')
      .limit(limit + 1)
      .execute();
    const { items, next } = toPage(rows, limit, ({ position }) => position);
    const titles = items.map(({ post }) => post.title);
    const say = await this.wording.for({ league: league.id }, titles);
    return {
      next,
      items: items.map(({ id, type, post, at, status, attempts, problem, due_at }) => ({
        id,
        type,
        text: say(post.title, plainIn(league.time_zone)),
        at,
        status,
        attempts,
        problem: problem ? render(problem) : undefined,
        nextAt: status === 'pending' ? Math.max(due_at, hook.paused_until) : undefined,
      })),
    };
  }

  private of(league: string) {
    return this.db.selectFrom('webhooks').selectAll().where('league', '=', league);
  }

  private logOf({ id }: WebhookRow) {
    return this.db.selectFrom('webhook_deliveries').selectAll().where('webhook', '=', id);
  }
}

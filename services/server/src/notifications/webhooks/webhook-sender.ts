import { Injectable } from '@nestjs/common';
import { DAY_MS, webhooksTopic } from '@tradecraft/contracts';
import { sql, type Updateable } from 'kysely';
import { spectatorDelay } from '../../access/delay';
import { rulesOf } from '../../leagues/league-access';
import { Config } from '../../platform/config';
import { Database, type Tables } from '../../platform/database';
import { inLanguage } from '../../platform/i18n';
import type { Post } from '../../platform/notifier';
import { Signals } from '../../platform/signals';
import { TaskRunner } from '../../platform/tasks/task-runner';
import { Chronicles } from '../../tournaments/history/chronicles';
import { TournamentStreams } from '../../tournaments/tournament-streams';
import { Freshness } from '../freshness';
import type { DeliveryRow, WebhookRow } from '../notifications.tables';
import { CallFailure, Outbound } from '../outbound/outbound';
import { Wording } from '../wording';
import { type Draft, FORMATS } from './formats';
import { type Outcome, outcomeOf } from './outcomes';

type Change = Updateable<Tables['webhook_deliveries']>;

const STALE_AFTER_MS = 4 * DAY_MS;

const messagesIn = ({ title, lines = [] }: Post) => [title, ...lines.flatMap(({ text }) => text ?? [])];

function changeAfter(
  outcome: Outcome,
  { attempts, failures, parts_sent }: DeliveryRow,
  parts: number,
): Change {
  if (outcome.verdict === 'sent') {
    const sent = { parts_sent: parts_sent + 1, failures: 0, problem: null };
    return sent.parts_sent < parts ? sent : { ...sent, status: 'delivered', attempts: attempts + 1 };
  }
  const failed = { attempts: attempts + 1, failures: failures + 1, problem: JSON.stringify(outcome.problem) };
  return outcome.verdict === 'again'
    ? { ...failed, due_at: Date.now() + outcome.waitMs }
    : { ...failed, status: 'failed' };
}

/** Makes one request at each run of a webhook's task. A receiver's failure goes in the league's log, and alarms no admin. */
@Injectable()
export class WebhookSender {
  constructor(
    runner: TaskRunner,
    private readonly chronicles: Chronicles,
    private readonly config: Config,
    private readonly db: Database,
    private readonly freshness: Freshness,
    private readonly outbound: Outbound,
    private readonly signals: Signals,
    private readonly streams: TournamentStreams,
    private readonly wording: Wording,
  ) {
    runner.handleOutside('post-to-webhook', ({ key }) => this.step(key));
  }

  private async step(id: string): Promise<{ againAt: number } | undefined> {
    const hook = await this.db.selectFrom('webhooks').selectAll().where('id', '=', id).executeTakeFirst();
    if (!hook || hook.stopped) return undefined;
    const now = Date.now();
    const next = await this.db
      .selectFrom('webhook_deliveries')
      .selectAll()
      .where('webhook', '=', id)
      .where('status', '=', 'pending')
      .orderBy(sql`greatest(due_at, ${now})`)
      .orderBy('position')
      .limit(1)
      .executeTakeFirst();
    if (!next) return undefined;
    const againAt = Math.max(next.due_at, hook.paused_until);
    if (againAt > now) return { againAt };

    const heldUntil = await this.heldUntil(next.post);
    if (this.isStale(next)) await this.update(next, { status: 'dropped' });
    else if (heldUntil) await this.update(next, { due_at: heldUntil });
    else await this.send(hook, next);
    this.signals.send('changed', webhooksTopic(hook.league));
    return { againAt: Date.now() };
  }

  /** What an organiser has sent again by hand is wanted however late. */
  private isStale({ at, queued_at, post: { expiresAt = Infinity } }: DeliveryRow): boolean {
    const staleAt = Math.min(queued_at + STALE_AFTER_MS, queued_at === at ? expiresAt : Infinity);
    return this.freshness.isOld(queued_at) || staleAt <= Date.now();
  }

  private async heldUntil({ publicFrom }: Post): Promise<number | undefined> {
    const stored = publicFrom && (await this.streams.find(publicFrom.tournament));
    if (!stored) return undefined;
    const least = spectatorDelay(rulesOf(stored.league, stored.row.rules));
    const { version, held } = await this.chronicles.forSpectators(stored.row.id, publicFrom.version, least);
    return version >= publicFrom.version ? undefined : Math.ceil(held?.until ?? Date.now());
  }

  private async send(hook: WebhookRow, delivery: DeliveryRow): Promise<void> {
    const league = await this.db
      .selectFrom('leagues')
      .select(['id', 'name', 'time_zone', 'language'])
      .where('id', '=', hook.league)
      .executeTakeFirstOrThrow();
    const parts = await inLanguage(league.language, async () =>
      FORMATS[hook.kind].write(await this.draft(hook, delivery, league)),
    );
    const part = parts[delivery.parts_sent];
    if (!part) return this.update(delivery, { status: 'delivered' });
    const answer = await this.outbound.post(part.url, part.headers, part.body).catch((error: unknown) => {
      if (error instanceof CallFailure) return error;
      throw error;
    });
    const outcome = outcomeOf(hook.kind, answer, delivery.failures);
    const stopped = outcome.verdict === 'ended' ? JSON.stringify(outcome.problem) : null;

    await this.db.transaction().execute(async (trx) => {
      await trx
        .updateTable('webhooks')
        .set({ paused_until: Date.now() + outcome.pauseMs, failing: outcome.verdict !== 'sent', stopped })
        .where('id', '=', hook.id)
        .execute();
      const deliveries = trx.updateTable('webhook_deliveries').where('webhook', '=', hook.id);
      await deliveries
        .set(changeAfter(outcome, delivery, parts.length))
        .where('id', '=', delivery.id)
        .execute();
      if (stopped) await deliveries.set({ status: 'failed' }).where('status', '=', 'pending').execute();
    });
  }

  private async draft(hook: WebhookRow, delivery: DeliveryRow, league: Draft['league']): Promise<Draft> {
    const people =
      hook.kind === 'discord' ? (delivery.post.lines ?? []).flatMap(({ mentions = [] }) => mentions) : [];
    const linked = await this.db
      .selectFrom('accounts')
      .select(['userId', 'accountId'])
      .where(
        sql<boolean>`"providerId" = 'discord' and "userId" = any(${people}::uuid[]) and "accountId" ~ '^[0-9]{15,20}$'`,
      )
      .execute();
    return {
      hook,
      delivery,
      league,
      origin: this.config.env.PUBLIC_URL ? this.config.origin : hook.origin,
      say: await this.wording.for({ league: league.id }, messagesIn(delivery.post)),
      discordIds: new Map(linked.map(({ userId, accountId }) => [userId, accountId])),
    };
  }

  private async update({ id }: DeliveryRow, change: Change): Promise<void> {
    await this.db.updateTable('webhook_deliveries').set(change).where('id', '=', id).execute();
  }
}

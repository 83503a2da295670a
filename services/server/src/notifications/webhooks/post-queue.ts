import { Injectable } from '@nestjs/common';
import { POST_TYPES, webhooksTopic } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { Database, type Trx } from '../../platform/database';
import type { Post } from '../../platform/notifier';
import { Signals } from '../../platform/signals';
import { Tasks } from '../../platform/tasks/tasks';

declare module '../../platform/tasks/tasks' {
  interface TaskKinds {
    /** Its key is a webhook, whose deliveries go one at a time. */
    'post-to-webhook': null;
  }
}

/** Gives each of a league's webhooks the posts that it wants. */
@Injectable()
export class PostQueue {
  constructor(
    private readonly signals: Signals,
    private readonly tasks: Tasks,
  ) {}

  async add(db: Trx | Database, posts: readonly Post[]): Promise<void> {
    if (posts.length === 0) return;
    if (!db.isTransaction) return db.transaction().execute((trx) => this.add(trx, posts));
    const now = Date.now();
    const given = posts.map((post, index) => {
      const { type, key, league, at = now } = post;
      return { index, type, key, league, audience: POST_TYPES[type], at: Math.floor(at), post };
    });
    const { rows } = await sql<{ webhook: string }>`
      insert into webhook_deliveries (webhook, key, type, post, at, queued_at, due_at)
      select webhooks.id, key, type, post, at, at, ${now}
      from json_to_recordset(${JSON.stringify(given)}::json) as given (
        index integer, type text, key text, league uuid, audience text, at bigint, post json)
      join webhooks using (league, audience)
      where stopped is null and type <> all(muted) and created_at <= at
      order by index for key share of webhooks
      on conflict (webhook, key) do nothing
      returning webhook`.execute(db);
    if (rows.length > 0)
      await this.wake(
        db,
        rows.map(({ webhook }) => webhook),
        posts.map(({ league }) => league),
      );
  }

  async wake(db: Trx | Database, webhooks: string[], leagues: string[]): Promise<void> {
    const tasks = [...new Set(webhooks)]
      .sort()
      .map((key) => ({ kind: 'post-to-webhook', key, data: null }) as const);
    await this.tasks.scheduleAll(db, tasks);
    await this.signals.sendOnCommit(db, 'changed', leagues.map(webhooksTopic));
  }
}

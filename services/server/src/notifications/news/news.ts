import type { Database } from '../../platform/database';
import type { Notice, Notifier, Post } from '../../platform/notifier';

type Shared = Pick<Notice, 'key' | 'actor' | 'league' | 'game' | 'at'>;

/** All that follows from one cause. It is gathered first, and then stored in one transaction. */
export class News {
  private readonly notices: Notice[] = [];
  private readonly posts: Post[] = [];
  private readonly settled: string[] = [];

  constructor(private readonly shared: Shared) {}

  /** `part` tells apart several notices of one type to the same person. */
  tell({ part = '', ...notice }: Omit<Notice, keyof Shared> & { part?: string | number }): void {
    this.notices.push({ ...this.shared, ...notice, key: `${this.shared.key}:${notice.type}:${part}` });
  }

  /** A casual game has no webhooks. */
  post({ part = '', ...post }: Omit<Post, keyof Shared> & { part?: string | number }): void {
    const { key, league, at } = this.shared;
    if (league) this.posts.push({ ...post, key: `${key}:${post.type}:${part}`, league, at });
  }

  /** Only what came before: nothing that is told for this same cause. */
  settle(...subjects: string[]): void {
    this.settled.push(...subjects);
  }

  async send(db: Database, notifier: Notifier): Promise<void> {
    const renewed = new Set(this.notices.map(({ subject }) => subject));
    const settled = this.settled.filter((subject) => !renewed.has(subject));
    if (this.notices.length + this.posts.length + settled.length === 0) return;
    await db.transaction().execute(async (trx) => {
      await notifier.settle(trx, settled, this.shared.at);
      await notifier.notify(trx, this.notices);
      await notifier.post(trx, this.posts);
    });
  }
}

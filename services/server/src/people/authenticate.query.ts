import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { message } from '@tradecraft/contracts';
import { LRUCache } from 'lru-cache';
import { Database } from '../platform/database';
import { Refusal } from '../platform/refusal';
import { Signals } from '../platform/signals';
import type { Viewer } from '../platform/viewer';
import { Accounts } from './accounts';
import { Authenticate } from './people.messages';

const TOKEN = /^[\w-]{20,100}$/;

@QueryHandler(Authenticate)
export class AuthenticateHandler implements IQueryHandler<Authenticate> {
  /** A change reaches every node as a signal. The age limit covers a signal that is lost. */
  private readonly viewers = new LRUCache<string, Viewer>({ max: 20_000, ttl: 60_000 });
  private changes = 0;

  constructor(
    private readonly accounts: Accounts,
    private readonly db: Database,
    signals: Signals,
  ) {
    signals.on('person-changed', (person) => this.forget(({ id }) => id === person));
    signals.on('reconnected', () => this.forget(() => true));
  }

  async execute({ credentials: { token = '', isBearer } }: Authenticate): Promise<Viewer | null> {
    const viewer = TOKEN.test(token) ? await this.find(token) : null;
    if (!viewer && isBearer) throw new Refusal(401, 'bad-token', message('refusal.people.badToken'));
    return viewer;
  }

  private async find(token: string): Promise<Viewer | null> {
    const cached = this.viewers.get(token);
    if (cached) return cached;

    const changesBefore = this.changes;
    const viewer = await this.look(token);
    // What was read while someone changed may be out of date already.
    if (viewer && this.changes === changesBefore) this.viewers.set(token, viewer);
    return viewer;
  }

  private async look(token: string): Promise<Viewer | null> {
    const { internalAdapter } = await this.accounts.auth.$context;
    const found = await internalAdapter.findSession(token);
    if (!found || found.session.expiresAt.getTime() < Date.now()) return null;

    const { id, name, email, isAnonymous } = found.user as typeof found.user & { isAnonymous: boolean };
    const grants = await this.db
      .selectFrom('grants')
      .select(['role', 'league'])
      .where('person', '=', id)
      .execute();
    return { id, name, email: isAnonymous ? null : email, grants, token };
  }

  private forget(matches: (viewer: Viewer) => boolean): void {
    this.changes++;
    for (const [token, viewer] of [...this.viewers.entries()])
      if (matches(viewer)) this.viewers.delete(token);
  }
}

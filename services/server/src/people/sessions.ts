import { Injectable } from '@nestjs/common';
import { DAY_MS, message } from '@tradecraft/contracts';
import { LRUCache } from 'lru-cache';
import { explainSuspension, isInForce, type Suspension } from '../access/sanctions';
import type { Credentials } from '../platform/credentials';
import { Database } from '../platform/database';
import { inBackground } from '../platform/log';
import { Refusal } from '../platform/refusal';
import { Signals } from '../platform/signals';
import type { Viewer } from '../platform/viewer';
import { addressOf, SESSION_SECONDS } from './auth';

const TOKEN = /^[\w-]{20,100}$/;
const EXTEND_EVERY_MS = DAY_MS;

export interface KnownSession {
  owner: Viewer;
  expiresAt: number;
  suspension?: Suspension;
}

/** Whoever is suspended is a visitor meanwhile. */
export const viewerOf = (session: KnownSession | undefined): Viewer | null =>
  session && !session.suspension ? session.owner : null;

/** Finds whose a token is, on every request. */
@Injectable()
export class Sessions {
  /** A change reaches every node as a signal. The age limit covers a signal that is lost. */
  private readonly known = new LRUCache<string, KnownSession>({ max: 20_000, ttl: 60_000 });
  private changes = 0;

  constructor(
    private readonly db: Database,
    signals: Signals,
  ) {
    signals.on('person-changed', (person) => this.forget(({ id }) => id === person));
    signals.on('reconnected', () => this.forget(() => true));
  }

  /** A session that a suspension has ended is still found while that lasts, so that its owner can be told why. */
  async find({ token = '', isBearer }: Credentials): Promise<KnownSession | undefined> {
    const stored = TOKEN.test(token) ? (this.known.get(token) ?? (await this.load(token))) : undefined;
    if (stored?.suspension && isInForce(stored.suspension)) {
      if (isBearer) throw new Refusal(401, 'bad-token', explainSuspension(stored.suspension));
      return stored;
    }
    if (stored && stored.expiresAt > Date.now()) return { ...stored, suspension: undefined };
    if (isBearer) throw new Refusal(401, 'bad-token', message('refusal.people.badToken'));
    return undefined;
  }

  /** Gives a session in use its whole life again, at most once a day. Tells whether it did. */
  extend({ owner: { token }, expiresAt }: KnownSession): boolean {
    const now = Date.now();
    const extended = now + SESSION_SECONDS * 1000;
    if (expiresAt <= now || extended - expiresAt < EXTEND_EVERY_MS) return false;

    const cached = this.known.peek(token);
    if (cached) cached.expiresAt = extended;
    const update = this.db
      .updateTable('sessions')
      .set({ expiresAt: new Date(extended) })
      .where('token', '=', token)
      .where('expiresAt', '>', new Date(now));
    inBackground('Extending a session', update.execute());
    return true;
  }

  private async load(token: string): Promise<KnownSession | undefined> {
    const changesBefore = this.changes;
    const row = await this.db
      .selectFrom('sessions')
      .innerJoin('people', 'people.id', 'sessions.userId')
      .leftJoin('suspensions', 'suspensions.person', 'people.id')
      .select(['people.id', 'name', 'email', 'isAnonymous', 'language', 'expiresAt', 'reason', 'until'])
      .where('token', '=', token)
      .where('present', '=', true)
      .executeTakeFirst();
    if (!row) return undefined;

    const { id, name, isAnonymous, expiresAt, reason, until } = row;
    const grants = await this.db
      .selectFrom('grants')
      .select(['role', 'league'])
      .where('person', '=', id)
      .execute();
    const session = {
      owner: {
        id,
        name,
        isGuest: isAnonymous,
        email: addressOf(row),
        grants,
        token,
        language: row.language ?? undefined,
      },
      expiresAt: expiresAt.getTime(),
      suspension: reason === null ? undefined : { reason, until },
    };
    // What was read while someone changed may be out of date already.
    if (this.changes === changesBefore) this.known.set(token, session);
    return session;
  }

  private forget(matches: (owner: Viewer) => boolean): void {
    this.changes++;
    for (const [token, { owner }] of [...this.known.entries()]) if (matches(owner)) this.known.delete(token);
  }
}

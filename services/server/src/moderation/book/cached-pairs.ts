import { Injectable } from '@nestjs/common';
import { MINUTE_MS } from '@tradecraft/contracts';
import type { Precedent } from '@tradecraft/referee';
import { LRUCache } from 'lru-cache';
import type { Precedents } from '../../games/games.ports';
import { Database } from '../../platform/database';
import { scopeOf } from '../../platform/scope';
import { Signals } from '../../platform/signals';

declare module '../../platform/signals' {
  interface SignalKinds {
    /** The scope whose allowed and banned pairs have changed. */
    'pairs-changed': string;
  }
}

@Injectable()
export class CachedPairs implements Precedents {
  /**
   * It holds the read, and not its result, so a change during a read drops that read too.
   * A change reaches every node as a signal. The age limit covers a signal that is lost.
   */
  private readonly scopes = new LRUCache<string, Promise<Precedent[]>>({ max: 200, ttl: 5 * MINUTE_MS });

  constructor(
    private readonly db: Database,
    signals: Signals,
  ) {
    signals.on('pairs-changed', (scope) => this.scopes.delete(scope));
    signals.on('reconnected', () => this.scopes.clear());
  }

  of(league: string | null): Promise<readonly Precedent[]> {
    const scope = scopeOf(league);
    let reading = this.scopes.get(scope);
    if (!reading) {
      reading = this.read(scope);
      reading.catch(() => this.scopes.delete(scope));
      this.scopes.set(scope, reading);
    }
    return reading;
  }

  private async read(scope: string): Promise<Precedent[]> {
    const rows = await this.db
      .selectFrom('clue_pairs')
      .select(['clue', 'word', 'verdict', 'rule'])
      .where('scope', '=', scope)
      .orderBy('at')
      .execute();
    return rows.map(({ rule, ...pair }) => ({ ...pair, rule: rule ?? undefined }));
  }
}

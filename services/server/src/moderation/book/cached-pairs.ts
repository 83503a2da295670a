import { Injectable } from '@nestjs/common';
import type { Precedent } from '@tradecraft/referee';
import { foldWord } from '@tradecraft/words';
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

type ByClue = Map<string, Precedent[]>;

@Injectable()
export class CachedPairs implements Precedents {
  /**
   * It holds the read, and not its result, so a change during a read drops that read too.
   * A change reaches every node as a signal. The age limit covers a signal that is lost.
   */
  private readonly scopes = new LRUCache<string, Promise<ByClue>>({ max: 200, ttl: 5 * 60_000 });

  constructor(
    private readonly db: Database,
    signals: Signals,
  ) {
    signals.on('pairs-changed', (scope) => this.scopes.delete(scope));
    signals.on('reconnected', () => this.scopes.clear());
  }

  async forClue(league: string | null, clue: string): Promise<readonly Precedent[]> {
    const scope = scopeOf(league);
    let reading = this.scopes.get(scope);
    if (!reading) {
      reading = this.read(scope);
      reading.catch(() => this.scopes.delete(scope));
      this.scopes.set(scope, reading);
    }
    return (await reading).get(foldWord(clue)) ?? [];
  }

  private async read(scope: string): Promise<ByClue> {
    const rows = await this.db
      .selectFrom('clue_pairs')
      .select(['clue', 'word', 'verdict', 'rule'])
      .where('scope', '=', scope)
      .execute();
    const byClue: ByClue = new Map();
    for (const { rule, ...pair } of rows) {
      const clue = foldWord(pair.clue);
      byClue.set(clue, [...(byClue.get(clue) ?? []), { ...pair, rule: rule ?? undefined }]);
    }
    return byClue;
  }
}

import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { MINUTE_MS } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { Database } from '../platform/database';
import { t } from '../platform/i18n';
import { Signals } from '../platform/signals';
import { GetNames } from './people.messages';

@QueryHandler(GetNames)
export class GetNamesHandler implements IQueryHandler<GetNames> {
  private readonly names = new LRUCache<string, string>({ max: 50_000, ttl: 10 * MINUTE_MS });
  private changes = 0;

  constructor(
    private readonly db: Database,
    signals: Signals,
  ) {
    signals.on('person-changed', (person) => {
      this.changes++;
      this.names.delete(person);
    });
    signals.on('reconnected', () => this.names.clear());
  }

  async execute({ people }: GetNames): Promise<(person: string) => string> {
    const found = new Map(people.map((person) => [person, this.names.get(person)]));
    const missing = people.filter((person) => found.get(person) === undefined);
    if (missing.length > 0) {
      const changesBefore = this.changes;
      const rows = await this.db
        .selectFrom('people')
        .leftJoin('people as current', 'current.id', 'people.merged_into')
        .select(['people.id', 'people.name', 'current.name as currentName'])
        .where(sql<boolean>`people.id = any(${missing}::uuid[])`)
        .execute();
      for (const { id, name, currentName } of rows) {
        found.set(id, currentName ?? name);
        // No signal names a merged person when the one whom they became is renamed.
        if (this.changes === changesBefore && currentName === null) this.names.set(id, name);
      }
    }
    return (person) => found.get(person) ?? t('refusal.people.unknownName');
  }
}

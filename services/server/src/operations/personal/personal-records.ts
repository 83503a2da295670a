import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { type PersonalData, message } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { randomInt } from 'node:crypto';
import { RecordAudit } from '../../audit/audit.messages';
import { Database, type Trx } from '../../platform/database';
import { Holdings, type Subject } from '../../platform/holdings';
import { t } from '../../platform/i18n';
import { notFound } from '../../platform/refusal';
import { Signals } from '../../platform/signals';

/** Some rows, such as the audit log's, stay under the ids that they had before a merger. */
async function idsOf(db: Database | Trx, person: string): Promise<string[]> {
  const former = await db.selectFrom('people').select('id').where('merged_into', '=', person).execute();
  return [person, ...former.map(({ id }) => id)];
}

@Injectable()
export class PersonalRecords {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly holdings: Holdings,
    private readonly signals: Signals,
  ) {}

  async gather(person: string): Promise<PersonalData> {
    const data: PersonalData = {};
    const ids = await idsOf(this.db, person);
    for (const { table, where, shown, present } of this.holdings.all) {
      if (!shown) continue;
      const [kind, columns] = shown;
      const query = sql<Record<string, unknown>>`
        select ${sql.raw(columns)} from ${sql.id(table)} where (${sql.join(ids.map(where), sql`) or (`)})`;
      const { rows } = await query.execute(this.db);
      data[kind] = present ? rows.map(present) : rows;
    }
    return data;
  }

  /** Their id stays in games and teams under a stand-in name, so no result changes. */
  async erase(id: string, actor: string): Promise<void> {
    // The number tells two of them apart in one table.
    const standIn = t('account.data.standIn', { number: randomInt(1000, 10_000) });
    await this.db.transaction().execute(async (trx) => {
      await trx
        .selectFrom('people')
        .select('id')
        .where('id', '=', id)
        .where('present', '=', true)
        .forUpdate()
        .executeTakeFirstOrThrow(() => notFound(message('refusal.access.noPerson')));
      for (const { beforeErasure } of this.holdings.all) await beforeErasure?.(trx, id);
      for (const own of await idsOf(trx, id)) await this.eraseRows(trx, { id: own, standIn });
    });
    for (const { afterChange } of this.holdings.all) await afterChange?.(id, this.db, this.signals);
    const summary = message('audit.personErased');
    await this.commands.execute(
      new RecordAudit({ actor, league: null, action: 'person-erased', summary, person: id }),
    );
  }

  /** From the top floor down, since a feature may find its rows through those of a lower one. */
  private async eraseRows(trx: Trx, subject: Subject): Promise<void> {
    for (const { table, where, erase } of this.holdings.all.toReversed()) {
      const theirs = where(subject.id);
      if (erase === 'delete') await sql`delete from ${sql.id(table)} where ${theirs}`.execute(trx);
      else if (erase) await sql`update ${sql.id(table)} set ${erase(subject)} where ${theirs}`.execute(trx);
    }
  }
}

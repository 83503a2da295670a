import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { type PersonalData, message } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { randomInt } from 'node:crypto';
import { keepAnAdmin } from '../../access/grants';
import { RecordAudit } from '../../audit/audit.messages';
import { Database } from '../../platform/database';
import { Holdings } from '../../platform/holdings';
import { notFound } from '../../platform/refusal';
import { Signals } from '../../platform/signals';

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
    for (const { table, where, shown, present } of this.holdings.all) {
      if (!shown) continue;
      const [kind, columns] = shown;
      const query = sql<
        Record<string, unknown>
      >`select ${sql.raw(columns)} from ${sql.id(table)} where ${where(person)}`;
      const { rows } = await query.execute(this.db);
      data[kind] = present ? rows.map(present) : rows;
    }
    return data;
  }

  /** Their id stays in games and teams under a stand-in name, so no result changes. */
  async erase(id: string, actor: string): Promise<void> {
    // The number tells two of them apart in one table.
    const subject = { id, standIn: `Erased player ${randomInt(1000, 10_000)}` };
    await this.db.transaction().execute(async (trx) => {
      await trx
        .selectFrom('people')
        .select('id')
        .where('id', '=', id)
        .executeTakeFirstOrThrow(() => notFound(message('refusal.access.noPerson')));
      await keepAnAdmin(trx, id);
      // From the top floor down, since a feature may find its rows through those of a lower one.
      for (const { table, where, erase } of this.holdings.all.toReversed()) {
        if (erase === 'delete') await sql`delete from ${sql.id(table)} where ${where(id)}`.execute(trx);
        else if (erase)
          await sql`update ${sql.id(table)} set ${erase(subject)} where ${where(id)}`.execute(trx);
      }
    });
    for (const { afterErasure } of this.holdings.all) await afterErasure?.(id, this.db, this.signals);
    const summary = message('audit.personErased');
    await this.commands.execute(
      new RecordAudit({ actor, league: null, action: 'person-erased', summary, person: id }),
    );
  }
}

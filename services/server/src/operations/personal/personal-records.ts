import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { PersonalData } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { randomInt } from 'node:crypto';
import { RecordAudit } from '../../moderation/moderation.messages';
import { Database, type Trx } from '../../platform/database';
import { notFound, Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import { HOLDINGS } from './holdings';

async function refuseLastAdmin(trx: Trx, person: string): Promise<void> {
  // Locked, or two admins could erase each other at once.
  const admins = await trx
    .selectFrom('grants')
    .select('person')
    .where('role', '=', 'admin')
    .forUpdate()
    .execute();
  if (admins.length === 1 && admins[0]?.person === person)
    throw new Refusal(409, 'last-admin', 'This is the only admin. Make someone else an admin first.');
}

@Injectable()
export class PersonalRecords {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly signals: Signals,
  ) {}

  async gather(person: string): Promise<PersonalData> {
    const data: PersonalData = {};
    for (const { table, where, shown } of HOLDINGS) {
      if (!shown) continue;
      const [kind, columns] = shown;
      const query = sql<
        Record<string, unknown>
      >`select ${sql.raw(columns)} from ${sql.id(table)} where ${where(person)}`;
      data[kind] = (await query.execute(this.db)).rows;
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
        .executeTakeFirstOrThrow(() => notFound('person'));
      await refuseLastAdmin(trx, id);
      for (const { table, where, erase } of HOLDINGS) {
        if (erase === 'delete') await sql`delete from ${sql.id(table)} where ${where(id)}`.execute(trx);
        else if (erase)
          await sql`update ${sql.id(table)} set ${erase(subject)} where ${where(id)}`.execute(trx);
      }
    });
    this.signals.send('person-changed', id);
    for (const pack of await this.db.selectFrom('packs').select('id').where('owner', '=', id).execute())
      this.signals.send('pack-changed', pack.id);
    const summary = 'Erased personal data';
    await this.commands.execute(
      new RecordAudit({ actor, league: null, action: 'person-erased', summary, person: id }),
    );
  }
}

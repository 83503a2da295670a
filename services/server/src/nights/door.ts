import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { message, NIGHT_LIMITS, type NightPresence } from '@tradecraft/contracts';
import { randomUUID } from 'node:crypto';
import { Sanctions } from '../access/sanctions';
import { CreatePlaceholders, RequireAvailable } from '../people/people.messages';
import { Database, type Trx } from '../platform/database';
import { forbidden, notFound, Refusal } from '../platform/refusal';
import type { Viewer } from '../platform/viewer';
import { type Night, requireOn } from './night';
import { isHost, Nights } from './nights';
import type { PersonRow } from './nights.tables';

export function personIn({ people }: Night, person: string): PersonRow {
  const found = people.get(person);
  if (!found) throw notFound(message('refusal.nights.notJoined'));
  return found;
}

export const rowOfPerson = (trx: Trx, { id }: Night, person: string) =>
  trx.updateTable('night_people').where('night', '=', id).where('person', '=', person);

const removed = () => new Refusal(403, 'removed', message('refusal.nights.removed'));
const full = () =>
  new Refusal(422, 'night-full', message('refusal.nights.full', { most: NIGHT_LIMITS.people }));

/** Who is at a night. The keeper carries that into its tournament. */
@Injectable()
export class Door {
  constructor(
    private readonly commands: CommandBus,
    private readonly db: Database,
    private readonly nights: Nights,
    private readonly queries: QueryBus,
    private readonly sanctions: Sanctions,
  ) {}

  async nightWith(typed: string): Promise<Night> {
    const code = typed.toUpperCase().replace(/[^A-Z\d]/g, '');
    const row = await this.db.selectFrom('nights').select('id').where('code', '=', code).executeTakeFirst();
    if (!row) throw notFound(message('refusal.nights.noCode'));
    return this.nights.get(row.id);
  }

  /** Whoever has joined before comes back, also through a closed door. */
  async join(night: Night, viewer: Viewer): Promise<void> {
    await this.sanctions.refuseBanned(night.stored.league.id, viewer.id);
    const known = night.people.get(viewer.id);
    if (known)
      return known.presence === 'sitting-out'
        ? undefined
        : this.setPresence(night, viewer, viewer.id, 'here');
    requireOn(night);
    if (!night.row.door_open && !isHost(night, viewer))
      throw new Refusal(403, 'door-closed', message('refusal.nights.doorClosed'));
    await this.admit(night, viewer.id, true);
  }

  async addWithoutPhone(night: Night, name: string): Promise<void> {
    requireOn(night);
    if (night.people.size >= NIGHT_LIMITS.people) throw full();
    const id = randomUUID();
    await this.commands.execute(new CreatePlaceholders([{ id, name }]));
    await this.admit(night, id, false);
  }

  async setPresence(night: Night, viewer: Viewer, person: string, presence: NightPresence): Promise<void> {
    const before = personIn(night, person).presence;
    if (!isHost(night, viewer)) {
      if (before === 'removed') throw removed();
      if (presence === 'removed') throw forbidden(message('refusal.nights.notHost'));
    }
    if (presence === before) return;
    if (presence === 'here' || presence === 'sitting-out') {
      await this.sanctions.refuseBanned(night.stored.league.id, person);
      await this.queries.execute(new RequireAvailable([person]));
    }
    await this.nights.change(night.id, [person], (trx) =>
      rowOfPerson(trx, night, person).set({ presence, called_at: null }).execute(),
    );
  }

  private async admit({ id }: Night, person: string, has_phone: boolean): Promise<void> {
    await this.nights.change(id, [person], async (trx) => {
      await trx
        .insertInto('night_people')
        .values({ night: id, person, presence: 'here', has_phone })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const { count } = await trx
        .selectFrom('night_people')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where('night', '=', id)
        .executeTakeFirstOrThrow();
      if (count > NIGHT_LIMITS.people) throw full();
    });
  }
}

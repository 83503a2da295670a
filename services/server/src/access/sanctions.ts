import { Injectable } from '@nestjs/common';
import { message, type Message, searchKey } from '@tradecraft/contracts';
import { Database, type Tables, type Trx } from '../platform/database';
import { Refusal } from '../platform/refusal';
import { Signals } from '../platform/signals';
import { authorityIn, type Viewer } from '../platform/viewer';

/** Another case, accent, space or dot doesn't make it another name. */
const skeleton = (name: string) => searchKey(name).replace(/[\p{Diacritic}\p{P}\p{Z}]/gu, '');

export type Suspension = Pick<Tables['suspensions'], 'reason' | 'until'>;

export const isInForce = ({ until }: Suspension): boolean => (until ?? Infinity) > Date.now();

/** Tells a suspended person why, and for how long. */
export const explainSuspension = ({ reason, until }: Suspension): Message =>
  until === null
    ? message('refusal.access.suspended', { reason })
    : message('refusal.access.suspendedUntil', { reason, until });

export const suspended = (suspension: Suspension) =>
  new Refusal(403, 'suspended', explainSuspension(suspension));

/** The bans that keep people from playing and writing in a league now. */
export const bansIn = (db: Database | Trx, league: string) =>
  db
    .selectFrom('sanctions')
    .where('scope', '=', league)
    .where('until', '>', Date.now())
    .where('lifted_at', 'is', null);

/** Tells someone who would bring a banned person in. The reason stays with that person and the staff. */
export const isBanned = (name: string, until: number) =>
  new Refusal(409, 'is-banned', message('refusal.access.playerBanned', { name, until }));

/** The site's staff may allow any hidden name again, and a league's those that it hid. */
export const mayAllowName = (viewer: Viewer, { league }: Tables['hidden_names']): boolean =>
  (authorityIn(viewer, null) ?? authorityIn(viewer, league)) !== undefined;

/** Suspensions, warnings, bans and hidden names. Whoever imposes or lifts one has checked the right to. */
@Injectable()
export class Sanctions {
  constructor(
    private readonly db: Database,
    private readonly signals: Signals,
  ) {}

  async suspensionOf(person: string): Promise<Suspension | undefined> {
    const row = await this.db
      .selectFrom('suspensions')
      .select(['reason', 'until'])
      .where('person', '=', person)
      .executeTakeFirst();
    return row && isInForce(row) ? row : undefined;
  }

  async refuseSuspended(person: string): Promise<void> {
    const suspension = await this.suspensionOf(person);
    if (suspension) throw suspended(suspension);
  }

  async suspend(suspension: Tables['suspensions']): Promise<void> {
    await this.db
      .insertInto('suspensions')
      .values(suspension)
      .onConflict((conflict) => conflict.column('person').doUpdateSet(suspension))
      .execute();
    this.signals.send('person-changed', suspension.person);
  }

  async liftSuspension(person: string): Promise<void> {
    await this.db.deleteFrom('suspensions').where('person', '=', person).execute();
    this.signals.send('person-changed', person);
  }

  async impose(trx: Trx, sanction: Tables['sanctions']): Promise<void> {
    await trx.insertInto('sanctions').values(sanction).execute();
  }

  /** Says whether that changed anything. */
  async lift(trx: Trx, id: string): Promise<boolean> {
    const lifting = trx.updateTable('sanctions').set({ lifted_at: Date.now() }).where('id', '=', id);
    return (await lifting.where('lifted_at', 'is', null).returning('id').execute()).length > 0;
  }

  /** The longest of these people's bans from the league. */
  async banAmong(league: string, people: readonly string[]) {
    if (people.length === 0) return undefined;
    return bansIn(this.db, league)
      .select(['person', 'until'])
      .where('person', 'in', people)
      .orderBy('until', 'desc')
      .$narrowType<{ until: number }>()
      .executeTakeFirst();
  }

  async refuseBanned(league: string, person: string): Promise<void> {
    const ban = await this.banAmong(league, [person]);
    if (ban) throw new Refusal(403, 'banned', message('refusal.access.banned', { until: ban.until }));
  }

  async refuseHiddenName(person: string, name: string): Promise<void> {
    const hidden = await this.db
      .selectFrom('hidden_names')
      .select('name')
      .where('person', '=', person)
      .execute();
    if (hidden.some((row) => skeleton(row.name) === skeleton(name)))
      throw new Refusal(409, 'name-hidden', message('refusal.access.nameHidden'));
  }

  /** The latest hiding of each of these people who has one. */
  async hiddenNamesOf(people: readonly string[]): Promise<Map<string, Tables['hidden_names']>> {
    if (people.length === 0) return new Map();
    const rows = await this.db
      .selectFrom('hidden_names')
      .selectAll()
      .where('person', 'in', people)
      .orderBy('at')
      .execute();
    return new Map(rows.map((row) => [row.person, row]));
  }

  async hideName(person: string, name: string, league: string | null): Promise<void> {
    const row = { person, name, league, at: Date.now() };
    await this.db
      .insertInto('hidden_names')
      .values(row)
      .onConflict((conflict) => conflict.columns(['person', 'name']).doUpdateSet(row))
      .execute();
  }

  async allowName(person: string, name: string): Promise<void> {
    await this.db.deleteFrom('hidden_names').where('person', '=', person).where('name', '=', name).execute();
  }
}

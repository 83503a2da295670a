import { Injectable } from '@nestjs/common';
import {
  message,
  type Message,
  PACK_LIMITS,
  type NewPack,
  type PackContent,
  type PackView,
} from '@tradecraft/contracts';
import { foldWord } from '@tradecraft/words';
import { sql } from 'kysely';
import { randomUUID } from 'node:crypto';
import { Database, type Trx } from '../platform/database';
import { forbidden, Refusal } from '../platform/refusal';
import { Signals } from '../platform/signals';
import type { Viewer } from '../platform/viewer';
import { mayEdit, type Ownership } from './access';
import { countProblem, mergeCards, toCard } from './cards';
import { Pictures } from './pictures';
import { SAMPLE_SIZE, Shelf, viewOf, type PackRow } from './shelf';

declare module '../platform/signals' {
  interface SignalKinds {
    'pack-changed': string;
  }
}

const overQuota = (detail: Message) => new Refusal(422, 'too-many-packs', detail);

/** Makes, edits and deletes packs. A game stores its own cards, so none of this reaches one that has been dealt. */
@Injectable()
export class Workshop {
  constructor(
    private readonly db: Database,
    private readonly shelf: Shelf,
    private readonly pictures: Pictures,
    private readonly signals: Signals,
  ) {}

  async create(viewer: Viewer, { id = randomUUID(), league, ...content }: NewPack): Promise<PackView> {
    const ownership: Ownership = league
      ? { source: 'league', owner: league }
      : { source: 'person', owner: viewer.id };
    if (!mayEdit(ownership, viewer)) throw forbidden(message('refusal.packs.notOrganiser'));

    const row = await this.db.transaction().execute(async (trx) => {
      await sql`select pg_advisory_xact_lock(hashtext(${`packs:${ownership.owner}`}))`.execute(trx);
      const earlier = await trx.selectFrom('packs').selectAll().where('id', '=', id).executeTakeFirst();
      if (earlier) return this.saveAgain(trx, earlier, ownership, content);
      await this.checkQuota(trx, ownership.owner);
      const values = { id, ...ownership, ...(await this.columnsFor(trx, content)) };
      return trx.insertInto('packs').values(values).returningAll().executeTakeFirstOrThrow();
    });
    this.signals.send('pack-changed', id);
    return viewOf(row, viewer);
  }

  async edit(viewer: Viewer, id: string, content: PackContent): Promise<PackView> {
    const before = await this.openToEdit(id, viewer);
    const row = await this.db.transaction().execute(async (trx) =>
      trx
        .updateTable('packs')
        .set({ ...(await this.columnsFor(trx, content, before.size)), revision: before.revision + 1 })
        .where('id', '=', id)
        .where('revision', '=', content.revision ?? before.revision)
        .returningAll()
        .executeTakeFirstOrThrow(() => new Refusal(409, 'pack-changed', message('refusal.packs.changed'))),
    );
    this.signals.send('pack-changed', id);
    return viewOf(row, viewer);
  }

  /** The row stays, so that a lobby, a rematch or a league that has chosen the pack can still deal. */
  async delete(viewer: Viewer, id: string): Promise<void> {
    await this.openToEdit(id, viewer);
    await this.db.updateTable('packs').set({ deleted: true }).where('id', '=', id).execute();
  }

  /** The first answer was lost, and the form may have been changed before it was sent again. */
  private async saveAgain(trx: Trx, earlier: PackRow, { owner }: Ownership, content: PackContent) {
    if (earlier.owner !== owner || earlier.deleted)
      throw new Refusal(409, 'id-taken', message('refusal.packs.idTaken'));
    if (earlier.revision > 1) throw new Refusal(409, 'pack-changed', message('refusal.packs.changed'));
    const columns = await this.columnsFor(trx, content, earlier.size);
    return trx
      .updateTable('packs')
      .set(columns)
      .where('id', '=', earlier.id)
      .returningAll()
      .executeTakeFirstOrThrow();
  }

  private async openToEdit(id: string, viewer: Viewer): Promise<PackRow> {
    const row = await this.shelf.open(id, viewer);
    if (!mayEdit(row, viewer)) throw forbidden(message('refusal.packs.notYours'));
    return row;
  }

  private async checkQuota(trx: Trx, owner: string): Promise<void> {
    const made = await trx.selectFrom('packs').select('deleted').where('owner', '=', owner).execute();
    if (made.filter(({ deleted }) => !deleted).length >= PACK_LIMITS.packs)
      throw overQuota(message('refusal.packs.tooManyKept', { limit: PACK_LIMITS.packs }));
    if (made.length >= PACK_LIMITS.packsEver)
      throw overQuota(message('refusal.packs.tooManyEver', { limit: PACK_LIMITS.packsEver }));
  }

  private async columnsFor(trx: Trx, content: PackContent, sizeBefore?: number) {
    const { name, description, credit, language, kind, shared, teamNames } = content;
    const merged = await mergeCards(content);
    const problem =
      merged.problems.length > 0
        ? merged.problems
            .slice(0, 3)
            .reduce((first, rest) => message('refusal.packs.several', { first, rest }))
        : countProblem(kind, merged.cards.length, sizeBefore);
    if (problem) throw new Refusal(422, 'bad-pack', problem);
    if (teamNames && foldWord(teamNames.red) === foldWord(teamNames.blue))
      throw new Refusal(422, 'bad-pack', message('refusal.packs.sameTeamNames'));

    const cards = merged.cards.map(toCard);
    await this.pictures.keep(trx, cards);
    return {
      ...{ name, description, credit, language, kind, shared },
      team_names: JSON.stringify(teamNames ?? null),
      size: cards.length,
      sample: JSON.stringify(cards.slice(0, SAMPLE_SIZE)),
      cards: JSON.stringify(cards),
    };
  }
}

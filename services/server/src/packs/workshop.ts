import { Injectable } from '@nestjs/common';
import { PACK_LIMITS, type NewPack, type PackContent, type PackView } from '@tradecraft/contracts';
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

const overQuota = (detail: string) => new Refusal(422, 'too-many-packs', detail);

/** Makes, edits and deletes packs. A game stores its own cards, so none of this reaches one that has been dealt. */
@Injectable()
export class Workshop {
  constructor(
    private readonly db: Database,
    private readonly shelf: Shelf,
    private readonly pictures: Pictures,
    private readonly signals: Signals,
  ) {}

  async create(viewer: Viewer, { league, ...content }: NewPack): Promise<PackView> {
    const ownership: Ownership = league
      ? { source: 'league', owner: league }
      : { source: 'person', owner: viewer.id };
    if (!mayEdit(ownership, viewer)) throw forbidden("Only a league's organisers can make its packs.");

    const row = await this.db.transaction().execute(async (trx) => {
      await this.checkQuota(trx, ownership.owner);
      const values = { id: randomUUID(), ...ownership, ...(await this.columnsFor(trx, content)) };
      return trx.insertInto('packs').values(values).returningAll().executeTakeFirstOrThrow();
    });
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
        .executeTakeFirstOrThrow(
          () => new Refusal(409, 'pack-changed', 'This pack was saved elsewhere meanwhile. Open it again.'),
        ),
    );
    this.signals.send('pack-changed', id);
    return viewOf(row, viewer);
  }

  /** The row stays, so that a lobby, a rematch or a league that has chosen the pack can still deal. */
  async delete(viewer: Viewer, id: string): Promise<void> {
    await this.openToEdit(id, viewer);
    await this.db.updateTable('packs').set({ deleted: true }).where('id', '=', id).execute();
  }

  private async openToEdit(id: string, viewer: Viewer): Promise<PackRow> {
    const row = await this.shelf.open(id, viewer);
    if (!mayEdit(row, viewer)) throw forbidden('This pack is not yours to change. Make a copy of it.');
    return row;
  }

  private async checkQuota(trx: Trx, owner: string): Promise<void> {
    await sql`select pg_advisory_xact_lock(hashtext(${`packs:${owner}`}))`.execute(trx);
    const made = await trx.selectFrom('packs').select('deleted').where('owner', '=', owner).execute();
    if (made.filter(({ deleted }) => !deleted).length >= PACK_LIMITS.packs)
      throw overQuota(`A person or a league can keep ${PACK_LIMITS.packs} packs. Delete one first.`);
    if (made.length >= PACK_LIMITS.packsEver)
      throw overQuota(
        `A person or a league can make ${PACK_LIMITS.packsEver} packs in all. Edit one instead.`,
      );
  }

  private async columnsFor(trx: Trx, content: PackContent, sizeBefore?: number) {
    const { name, description, credit, language, kind, shared, teamNames } = content;
    const merged = mergeCards(content);
    const problem =
      merged.problems.slice(0, 3).join(' ') || countProblem(kind, merged.cards.length, sizeBefore);
    if (problem) throw new Refusal(422, 'bad-pack', problem);
    if (teamNames && foldWord(teamNames.red) === foldWord(teamNames.blue))
      throw new Refusal(422, 'bad-pack', 'The two teams need different names.');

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

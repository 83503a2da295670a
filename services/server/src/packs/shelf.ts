import { Injectable } from '@nestjs/common';
import { Id, message, type PackSummary, type PackView } from '@tradecraft/contracts';
import { builtInPack, builtInPacks, type Pack } from '@tradecraft/packs';
import type { Selectable } from 'kysely';
import { Database, type Tables } from '../platform/database';
import { notFound } from '../platform/refusal';
import type { Viewer } from '../platform/viewer';
import { mayEdit, mayUse } from './access';
import { toDraft } from './cards';

export type PackRow = Selectable<Tables['packs']>;

export const SAMPLE_SIZE = 4;

const ABOUT = ['id', 'name', 'description', 'language', 'kind', 'credit'] as const;
const SUMMARY = [...ABOUT, 'source', 'owner', 'shared', 'size', 'sample'] as const;

function builtInSummary({ cards, teamNames, ...about }: Pack): PackSummary {
  const contents = { size: cards.length, sample: cards.slice(0, SAMPLE_SIZE) };
  return { ...about, ...contents, source: 'built-in', shared: true, editable: false };
}

function summaryOf(row: Pick<PackRow, (typeof SUMMARY)[number]>, viewer: Viewer | null): PackSummary {
  const { owner, ...about } = row;
  const editable = mayEdit(row, viewer);
  return { ...about, editable, league: editable && row.source === 'league' ? owner : undefined };
}

export function viewOf(row: PackRow, viewer: Viewer | null): PackView {
  const { cards, team_names: teamNames, revision, deleted, ...summary } = row;
  return {
    ...summaryOf(summary, viewer),
    teamNames: teamNames ?? undefined,
    revision,
    cards: cards.map(toDraft),
  };
}

/** Reads packs, built in or brought. */
@Injectable()
export class Shelf {
  constructor(private readonly db: Database) {}

  /** Whoever owns it, and even if it is deleted. */
  async find(id: string): Promise<PackRow | undefined> {
    if (Id.safeParse(id).data !== id) return undefined;
    return this.db.selectFrom('packs').selectAll().where('id', '=', id).executeTakeFirst();
  }

  async list(viewer: Viewer | null, league?: string): Promise<PackSummary[]> {
    const builtIn = builtInPacks().map(builtInSummary);
    if (!viewer) return builtIn;
    const leagues = league ? [league] : viewer.grants.flatMap((grant) => grant.league ?? []);
    const rows = await this.db
      .selectFrom('packs')
      .select(SUMMARY)
      .where('owner', 'in', [viewer.id, ...leagues])
      .where('deleted', '=', false)
      .orderBy('name')
      .execute();
    return [...builtIn, ...rows.map((row) => summaryOf(row, viewer)).filter(({ editable }) => editable)];
  }

  async view(id: string, viewer: Viewer | null): Promise<PackView> {
    const pack = builtInPack(id);
    if (pack) return { ...builtInSummary(pack), revision: 1, cards: pack.cards.map(toDraft) };
    return viewOf(await this.open(id, viewer), viewer);
  }

  /** Someone else's private pack is answered like one that doesn't exist. */
  async open(id: string, viewer: Viewer | null): Promise<PackRow> {
    const row = await this.find(id);
    if (!row || !mayUse(row, viewer)) throw notFound(message('refusal.packs.notFound'));
    return row;
  }
}

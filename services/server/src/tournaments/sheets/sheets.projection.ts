import { Injectable } from '@nestjs/common';
import type { TournamentEvent } from '@tradecraft/competition';
import type { Recorded } from '@tradecraft/event-store';
import { LRUCache } from 'lru-cache';
import type { Trx } from '../../platform/database';
import { Followers, type Projection } from '../../platform/followers';
import { Chronicles } from '../history/chronicles';
import { TOURNAMENT, tournamentIdOf } from '../tournaments.messages';
import type { Sheet } from './sheet';
import { storedVersion, storeSheet } from './sheet-rows';
import { Sheets } from './sheets';

/**
 * Keeps each tournament's sheet, without its draft. A batch only says which tournaments to look at: each is written as
 * its whole stream has it, because a batch can end in the middle of a command.
 */
@Injectable()
export class SheetsProjection implements Projection<TournamentEvent> {
  readonly name = 'tournament-sheets';
  readonly version = 2;
  readonly tables = ['tournament_outlines', 'fixtures', 'standings'] as const;
  readonly categories = [TOURNAMENT];
  private readonly lastStored = new LRUCache<string, { version: number; sheet: Sheet }>({ max: 100 });

  constructor(
    followers: Followers,
    private readonly chronicles: Chronicles,
    private readonly sheets: Sheets,
  ) {
    followers.addProjection(this);
  }

  async apply(trx: Trx, batch: Recorded<TournamentEvent>[]): Promise<void> {
    for (const [id, needed] of new Map(
      batch.map(({ stream, version }) => [tournamentIdOf(stream), version]),
    )) {
      const inRows = await storedVersion(trx, id);
      if (inRows !== undefined && inRows >= needed) continue;
      const chronicle = await this.chronicles.catchUp(id, trx);
      const { sheet } = await this.sheets.write(id, chronicle);
      const last = this.lastStored.get(id);
      await storeSheet(trx, id, chronicle.version, sheet, last?.version === inRows ? last?.sheet : undefined);
      this.lastStored.set(id, { version: chronicle.version, sheet });
    }
  }

  async reset(trx: Trx): Promise<void> {
    for (const table of this.tables) await trx.deleteFrom(table).execute();
  }
}

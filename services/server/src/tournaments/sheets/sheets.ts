import { Injectable } from '@nestjs/common';
import { clockEvents, evolve, hasDraft, type TournamentEvent } from '@tradecraft/competition';
import { LRUCache } from 'lru-cache';
import { isDeepStrictEqual } from 'node:util';
import { Database } from '../../platform/database';
import type { Reached } from '../history/chronicles';
import { Outages } from '../outages';
import type { Head } from '../tournament-heads';
import { type Sheet, writeSheet, type Written } from './sheet';
import { readSheet } from './sheet-rows';

interface Edition {
  from: Reached;
  /** What has become of the clocks since, which the log learns of with the next command. */
  clocks: TournamentEvent[];
  written: Promise<Written>;
}

/** Gives each tournament's sheet, which is written once for each change and audience. */
@Injectable()
export class Sheets {
  private readonly editions = new LRUCache<string, Edition>({ max: 600 });
  private readonly stored = new LRUCache<string, { version: number; sheet: Sheet }>({ max: 600 });

  constructor(
    private readonly db: Database,
    private readonly outages: Outages,
  ) {}

  /** From its rows. Undefined if they lag, or if a game is open: an outage moves deadlines without an event. */
  async atRest({ id, version }: Head): Promise<Sheet | undefined> {
    const known = this.stored.get(id);
    if (known?.version === version) return known.sheet;
    const sheet = await readSheet(this.db, id, version);
    if (sheet) this.stored.set(id, { version, sheet });
    return sheet;
  }

  /** With its clocks as they stand now. */
  async current(id: string, from: Reached, showsDraft: boolean): Promise<Written> {
    const clocks = clockEvents(from.tournament, await this.outages.momentOf(from.tournament));
    return this.write(id, from, clocks, showsDraft);
  }

  write(id: string, from: Reached, clocks: TournamentEvent[] = [], showsDraft = false): Promise<Written> {
    const isDrafting = hasDraft(from.tournament);
    const variant = [from.held && 'late', clocks.length > 0 && 'clocks', isDrafting && showsDraft && 'draft'];
    const key = [id, ...variant.filter(Boolean)].join(' ');
    const known = this.editions.get(key);
    if (
      known?.from.tournament === from.tournament &&
      known.from.version === from.version &&
      isDeepStrictEqual(known.clocks, clocks)
    )
      return known.written;

    const hidden: TournamentEvent[] = isDrafting && !showsDraft ? [{ type: 'draft-discarded' }] : [];
    const tournament = [...clocks, ...hidden].reduce(evolve, from.tournament);
    // Each edition waits for the last, to keep its parts. If that one fails, its own callers hear of it.
    const written = Promise.resolve((known ?? this.editions.get(id))?.written)
      .catch(() => undefined)
      .then((earlier) => writeSheet({ tournament, history: from.history }, earlier));
    this.editions.set(key, { from, clocks, written });
    return written;
  }
}

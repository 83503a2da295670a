import { Injectable } from '@nestjs/common';
import { message, type Rulebook, type RulebookChange } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { HiddenText } from '../../access/hidden-text';
import { Database } from '../../platform/database';
import { Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import { announceLeague } from '../announce';
import type { LeagueContext } from '../league-access';

@Injectable()
export class Rulebooks {
  constructor(
    private readonly db: Database,
    private readonly hidden: HiddenText,
    private readonly signals: Signals,
  ) {}

  /** Organisers get it as it was written, since what they save replaces it. */
  async read({ league: { id: league }, you }: LeagueContext): Promise<Rulebook> {
    const row = await this.db
      .selectFrom('rulebooks')
      .selectAll()
      .where('league', '=', league)
      .executeTakeFirst();
    if (!row) return { text: '', revision: 0, changedAt: null };
    const text = you.organiser ? row.text : (await this.hidden.redactorFor({ league })).text(row.text);
    return { text, revision: row.revision, changedAt: row.changed_at };
  }

  async write(league: string, { text, revision }: RulebookChange): Promise<void> {
    const changed = { text, changed_at: Date.now() };
    await this.db
      .insertInto('rulebooks')
      .values({ league, revision: 1, ...changed })
      .onConflict((conflict) =>
        conflict
          .column('league')
          .doUpdateSet({ ...changed, revision: sql`rulebooks.revision + 1` })
          .where(sql<boolean>`rulebooks.revision = coalesce(${revision ?? null}, rulebooks.revision)`),
      )
      .returning('revision')
      .executeTakeFirstOrThrow(
        () => new Refusal(409, 'rulebook-changed', message('refusal.clubs.rulebookChanged')),
      );
    announceLeague(this.signals, league);
  }
}

import { Injectable } from '@nestjs/common';
import { mapInSlices } from '@tradecraft/event-store';
import { sql } from 'kysely';
import { createHash } from 'node:crypto';
import { Database } from '../platform/database';
import { currentLanguage, inLanguage } from '../platform/i18n';
import { isPlayedBy, type SheetMatch } from './sheets/sheet-match';
import type { SheetContext } from './tournament-access';
import type { CalendarRow } from './tournaments.tables';
import { entryOf, hasNoOpponent, type RevisedEntry } from './views/calendar';
import { matchView } from './views/match.view';

const digestOf = (entry: object) => createHash('sha256').update(JSON.stringify(entry)).digest('base64url');

/**
 * Numbers the revisions of calendar entries. An entry also changes with what the log doesn't hold, such as a team's
 * name, so each is compared with what was last sent out.
 */
@Injectable()
export class CalendarEntries {
  constructor(private readonly db: Database) {}

  /** Revisions are counted on the English, or two subscribers with different languages would keep revising each other's. */
  async of(context: SheetContext, team?: string): Promise<RevisedEntry[]> {
    const entries = await inLanguage('en', () => this.revised(context, team));
    if (currentLanguage() === 'en') return entries;
    return mapInSlices(entries, (entry) => {
      const match = matchView(context, context.sheet.matches[entry.match - 1] as SheetMatch);
      return { ...entry, ...entryOf(context, match, entry.start) };
    });
  }

  private async revised(context: SheetContext, team?: string): Promise<RevisedEntry[]> {
    const { sheet, row } = context;
    const rows = await this.db
      .selectFrom('calendar_entries')
      .selectAll()
      .where('tournament', '=', row.id)
      .execute();
    const sent = new Map(rows.map((each) => [each.match, each]));

    // What was sent out and then lost its time or its opponent stays, as cancelled.
    const shown = sheet.matches.filter(
      (match) => match.facts.status !== 'draft' && (!team || isPlayedBy(match, team)),
    );
    const found = await mapInSlices(shown, (each) => {
      const match = matchView(context, each);
      const start = (hasNoOpponent(match) ? null : match.startsAt) ?? sent.get(match.number)?.starts_at;
      return start === undefined ? [] : [{ match: match.number, ...entryOf(context, match, start) }];
    });
    const entries = found.flat();

    const current = await mapInSlices(entries, (entry) => {
      const { moves, story } = sheet.matches[entry.match - 1] as SheetMatch;
      const place = { tournament: row.id, match: entry.match, starts_at: entry.start };
      // A subscriber may hold an entry from before it had a row here, with a sequence of 0.
      return { ...place, digest: digestOf(entry), sequence: moves + story.length, changed_at: Date.now() };
    });
    const changed = current.filter(({ match, digest }) => sent.get(match)?.digest !== digest);
    for (const revised of changed.length > 0 ? await this.revise(changed) : [])
      sent.set(revised.match, revised);

    return entries.map((entry) => {
      const { sequence = 0, changed_at: changedAt = 0 } = sent.get(entry.match) ?? {};
      return { ...entry, tournament: row.id, sequence, changedAt };
    });
  }

  /** Two requests may find the same change, which is still one revision. */
  private revise(rows: CalendarRow[]) {
    return this.db
      .insertInto('calendar_entries')
      .expression(
        sql`select * from json_populate_recordset(null::calendar_entries, ${JSON.stringify(rows)}::json)`,
      )
      .onConflict((conflict) =>
        conflict.columns(['tournament', 'match']).doUpdateSet({
          sequence: sql`calendar_entries.sequence + (calendar_entries.digest <> excluded.digest)::int`,
          digest: sql`excluded.digest`,
          starts_at: sql`excluded.starts_at`,
          changed_at: sql`excluded.changed_at`,
        }),
      )
      .returningAll()
      .execute();
  }
}

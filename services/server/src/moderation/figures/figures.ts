import { Injectable } from '@nestjs/common';
import { DAY_MS, HOUR_MS, type ModerationFigures, PROVISIONAL_HOURS } from '@tradecraft/contracts';
import { type RawBuilder, sql } from 'kysely';
import { Database } from '../../platform/database';
import type { Viewer } from '../../platform/viewer';
import { isNoParty } from '../conduct/parties';

const ofRuling = (field: 'how' | 'verdict' | 'rule') =>
  sql<string>`record->'closed'->'outcome'->'ruling'->>${sql.lit(field)}`;

type AtTable = ModerationFigures['challenges'] & { median: number | null; longest: number | null };

/** An organiser may be playing, so held clues and private questions are in none of these figures. */
@Injectable()
export class Figures {
  constructor(private readonly db: Database) {}

  async of(viewer: Viewer, league: string, days: number): Promise<ModerationFigures> {
    const isRecent = sql`scope = ${league} and opened_at >= ${Date.now() - days * DAY_MS}`;
    const { median, longest, ...challenges } = await this.atTable(isRecent);
    const toBeHeard = challenges.heard + challenges.protested + challenges.unheard;
    const cases = (condition: RawBuilder<unknown>) =>
      this.backlog(sql`select opened_at from cases where scope = ${league} and ${condition}`);
    return {
      challenges,
      heardInTime: toBeHeard > 0 ? challenges.heard / toBeHeard : null,
      wait: median === null || longest === null ? null : { median, longest },
      backlog: {
        missed: await cases(sql`missed`),
        appeals: await cases(sql`open and record->>'kind' = 'appeal'`),
        reports: await this.backlog(
          sql`select at from reports where scope = ${league} and outcome is null and ${isNoParty(viewer.id)}`,
        ),
      },
      broken: await this.broken(isRecent),
    };
  }

  /** A protest that was made at once stopped nobody, and would flatter the wait. */
  private async atTable(isRecent: RawBuilder<unknown>): Promise<AtTable> {
    const { rows } = await sql<AtTable>`
      select count(*) filter (where how = 'moderator') as heard, count(*) filter (where how = 'conceded') as conceded,
        count(*) filter (where how = 'protest') as protested, count(*) filter (where how = 'deadline') as unheard,
        percentile_disc(0.5) within group (order by wait) as median, max(wait) as longest
      from (
        select coalesce(${ofRuling('how')}, 'deadline') as how,
          nullif((record->'closed'->>'at')::bigint - opened_at, 0) as wait
        from cases where ${isRecent} and not open and record->>'kind' = 'challenge') as challenge`.execute(
      this.db,
    );
    return rows[0] as AtTable;
  }

  private async backlog(times: RawBuilder<unknown>) {
    const { rows } = await sql<{ waiting: number; overdue: number }>`
      select count(*) as waiting, count(*) filter (where at < ${Date.now() - PROVISIONAL_HOURS * HOUR_MS}) as overdue
      from (${times}) as item (at)`.execute(this.db);
    return rows[0] ?? { waiting: 0, overdue: 0 };
  }

  /** Each clue counts once, by the last word on it, unless that has been overruled. */
  private async broken(isRecent: RawBuilder<unknown>) {
    const { rows } = await sql<ModerationFigures['broken'][number]>`
      select rule, count(*) as count from (
        select distinct on (game, record->'clue'->>'turn') id, ${ofRuling('verdict')} as verdict, ${ofRuling('rule')} as rule
        from cases where ${isRecent} and record->>'kind' in ('challenge', 'review')
        order by game, record->'clue'->>'turn', opened_at desc) as clue
      where verdict = 'invalid' and rule is not null
        and id not in (select precedent from precedent_remarks where overrules)
      group by rule order by count desc, rule`.execute(this.db);
    return rows;
  }
}

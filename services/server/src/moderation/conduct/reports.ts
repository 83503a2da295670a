import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import {
  message,
  type Page,
  type Report,
  type ReportClosing,
  type ReportQuery,
  REPORTS_TOPIC,
} from '@tradecraft/contracts';
import { sql } from 'kysely';
import { HiddenText, shownText } from '../../access/hidden-text';
import { GetNames } from '../../people/people.messages';
import { Database, type Trx } from '../../platform/database';
import { Notifier, timeOf } from '../../platform/notifier';
import { toPage } from '../../platform/paging';
import { notFound, Refusal } from '../../platform/refusal';
import { leagueOf, scopeOf } from '../../platform/scope';
import { Signals } from '../../platform/signals';
import type { Viewer } from '../../platform/viewer';
import { after } from '../newest-first';
import { isOnDeskOf } from '../scope';
import { isNoParty } from './parties';

export const OWN_CONDUCT_PATH = '/me/conduct';

/** So many ids fit in one signal. The rest see the report when they next look. */
const MOST_TOLD = 150;

const newestFirst = (db: Database) =>
  db
    .selectFrom('reports')
    .leftJoin('chat_lines as said', 'said.id', 'reports.line')
    .selectAll('reports')
    .select(['said.text as lineText', 'said.hidden as lineHidden'])
    .orderBy('reports.at', 'desc')
    .orderBy('reports.id', 'desc');

type Row = Awaited<ReturnType<ReturnType<typeof newestFirst>['execute']>>[number];

/** Reports as staff read and close them. The audit log has none of it, since an organiser may be party to one. */
@Injectable()
export class Reports {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly hidden: HiddenText,
    private readonly notifier: Notifier,
    private readonly signals: Signals,
  ) {}

  readableBy(viewer: Viewer, league?: string) {
    return newestFirst(this.db).where(isOnDeskOf(viewer, league)).where(isNoParty(viewer.id));
  }

  madeBy(person: string) {
    return newestFirst(this.db).where('reporter', '=', person);
  }

  async list(viewer: Viewer, { league, list, cursor, limit }: ReportQuery): Promise<Page<Report>> {
    const rows = await this.readableBy(viewer, league)
      .where(after(cursor, 'reports.at', 'reports.id'))
      .$if(list !== 'all', (query) => query.where('outcome', list === 'open' ? 'is' : 'is not', null))
      .limit(limit + 1)
      .execute();
    const { items, next } = toPage(rows, limit, ({ at, id }) => [at, id]);
    return { items: await this.show(items), next };
  }

  /** The reporter gets no free text: it could be a second clue to someone who is playing. */
  async close(viewer: Viewer, id: string, { outcome, note }: ReportClosing): Promise<void> {
    const { reporter, at } = await this.readableBy(viewer)
      .where('reports.id', '=', id)
      .executeTakeFirstOrThrow(() => notFound(message('refusal.moderation.noReport')));
    await this.db.transaction().execute(async (trx) => {
      await trx
        .updateTable('reports')
        .set({ outcome, note, closed_at: Date.now(), closed_by: viewer.id })
        .where('id', '=', id)
        .where('outcome', 'is', null)
        .returning('id')
        .executeTakeFirstOrThrow(
          () => new Refusal(409, 'report-closed', message('refusal.moderation.reportClosed')),
        );
      await this.announce(trx, id);
      await this.notifier.settle(trx, [`report:${id}`]);
      const text = message(`notice.reportAnswered.${outcome}`, { time: timeOf(at) });
      await this.notifier.notify(trx, [
        {
          type: 'report-answered',
          key: `report-answered:${id}`,
          to: [reporter],
          text,
          path: OWN_CONDUCT_PATH,
        },
      ]);
    });
  }

  /** Tells the open pages of those who may read it. Gives them: the staff whose report it is, and the site's admins. */
  async announce(trx: Trx, id: string): Promise<{ own: string[]; admins: string[] }> {
    const { rows } = await sql<{ person: string; isOwn: boolean }>`
      select grants.person, coalesce(grants.league::text, ${scopeOf(null)}) = scope as "isOwn" from reports, grants
      where reports.id = ${id} and (coalesce(grants.league::text, ${scopeOf(null)}) = scope or role = 'admin')
        and ${isNoParty(sql.ref('grants.person'))}`.execute(trx);
    const whoAre = (own: boolean) => rows.filter(({ isOwn }) => isOwn === own).map(({ person }) => person);
    const people = rows.slice(0, MOST_TOLD).map(({ person }) => person);
    await this.signals.sendOnCommit(trx, 'changed-for-people', [{ topic: REPORTS_TOPIC, people }]);
    return { own: whoAre(true), admins: whoAre(false) };
  }

  async show(rows: Row[]): Promise<Report[]> {
    const people = rows.flatMap(({ reporter, person, closed_by }) => [reporter, person, closed_by]);
    const nameOf = await this.queries.execute(new GetNames(people.filter((id) => id !== null)));
    const named = (id: string) => ({ id, name: nameOf(id) });
    return this.hidden.redactEach(
      rows,
      ({ scope, game }) => ({ league: leagueOf(scope), game }),
      ({ id, at, scope, game, reporter, person, text, lineText, lineHidden, ...row }, redact): Report => ({
        id,
        at,
        league: leagueOf(scope),
        game: game ?? undefined,
        reporter: named(reporter),
        person: person ? named(person) : undefined,
        line:
          lineText === null ? undefined : shownText({ text: lineText, hidden: lineHidden === true }, redact),
        note: redact.text(text),
        closed:
          row.outcome && row.closed_by
            ? {
                at: row.closed_at ?? at,
                by: named(row.closed_by),
                outcome: row.outcome,
                note: redact.note(row.note).note,
              }
            : undefined,
      }),
    );
  }
}

import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import {
  type Announcement,
  CLUB_LIMITS,
  Id,
  message,
  type NewAnnouncement,
  type Page,
  type PageQuery,
} from '@tradecraft/contracts';
import { type Selectable, sql } from 'kysely';
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { HiddenText } from '../../access/hidden-text';
import { GetNames } from '../../people/people.messages';
import { Database, type Tables } from '../../platform/database';
import { Notifier } from '../../platform/notifier';
import { readCursor, toPage } from '../../platform/paging';
import { notFound, Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import { announceLeague } from '../announce';
import type { LeagueRow } from '../leagues.tables';

type Row = Selectable<Tables['announcements']>;

const ByTime = z.tuple([z.int(), Id]);
const subjectOf = (id: string) => `announcement:${id}`;
const missing = () => notFound(message('refusal.clubs.noAnnouncement'));

@Injectable()
export class Announcements {
  constructor(
    private readonly db: Database,
    private readonly hidden: HiddenText,
    private readonly notifier: Notifier,
    private readonly queries: QueryBus,
    private readonly signals: Signals,
  ) {}

  async list(league: string, { cursor, limit }: PageQuery): Promise<Page<Announcement>> {
    const [at, id] = readCursor(cursor, ByTime) ?? [Number.MAX_SAFE_INTEGER, null];
    const rows = await this.db
      .selectFrom('announcements')
      .selectAll()
      .where('league', '=', league)
      .where(sql<boolean>`(created_at, id) < (${at}, ${id})`)
      .orderBy('created_at', 'desc')
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .execute();
    const { items, next } = toPage(rows, limit, (row) => [row.created_at, row.id]);
    return { items: await this.views(league, items), next };
  }

  async post(league: LeagueRow, author: string, words: NewAnnouncement): Promise<Announcement> {
    const { count } = await this.db
      .selectFrom('announcements')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('league', '=', league.id)
      .executeTakeFirstOrThrow();
    const most = CLUB_LIMITS.announcements;
    if (count >= most)
      throw new Refusal(
        422,
        'too-many-announcements',
        message('refusal.clubs.tooManyAnnouncements', { most }),
      );

    const row = { id: randomUUID(), league: league.id, author, ...words, created_at: Date.now() };
    const text = message('clubNotice.announcement', { league: league.name, title: words.title });
    const lines = words.text.split('\n').map((line) => ({ text: message('verbatim', { text: line }) }));
    const about = { key: subjectOf(row.id), path: `/leagues/${league.id}`, league: league.id };
    const to = await this.everyoneIn(league.id);
    await this.db.transaction().execute(async (trx) => {
      await trx.insertInto('announcements').values(row).execute();
      await this.notifier.notify(trx, [
        { ...about, type: 'announcement', to, actor: author, text, subject: about.key, fleeting: true },
      ]);
      await this.notifier.post(trx, [{ ...about, type: 'announcement', title: text, lines }]);
    });
    return this.changed(row);
  }

  async edit(league: string, id: string, words: NewAnnouncement): Promise<Announcement> {
    const edit = this.db
      .updateTable('announcements')
      .set(words)
      .where((row) => row.and({ league, id }));
    return this.changed(await edit.returningAll().executeTakeFirstOrThrow(missing));
  }

  async remove(league: string, id: string): Promise<void> {
    const removal = this.db.deleteFrom('announcements').where((row) => row.and({ league, id }));
    await removal.returning('id').executeTakeFirstOrThrow(missing);
    await this.notifier.settle(this.db, [subjectOf(id)]);
    announceLeague(this.signals, league);
  }

  private async everyoneIn(league: string): Promise<string[]> {
    const { rows } = await sql<{ person: string }>`
      select person from team_members where league = ${league}
      union select person from pool_members where league = ${league} and approved
      union select person from grants where league = ${league}`.execute(this.db);
    return rows.map(({ person }) => person);
  }

  private async changed(row: Row): Promise<Announcement> {
    announceLeague(this.signals, row.league);
    return (await this.views(row.league, [row]))[0] as Announcement;
  }

  private async views(league: string, rows: Row[]): Promise<Announcement[]> {
    if (rows.length === 0) return [];
    const nameOf = await this.queries.execute(new GetNames(rows.map(({ author }) => author)));
    const redact = await this.hidden.redactorFor({ league });
    return rows.map(({ id, title, text, author, created_at: at }) => ({
      id,
      title: redact.text(title),
      text: redact.text(text),
      author: { id: author, name: nameOf(author) },
      at,
    }));
  }
}

import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  DAY_MS,
  type Message,
  message,
  type NewSanction,
  type OwnConduct,
  type PlayerFile,
  type Sanction,
} from '@tradecraft/contracts';
import { sql } from 'kysely';
import { randomUUID } from 'node:crypto';
import { Disclosure } from '../../access/disclosure';
import { HiddenText } from '../../access/hidden-text';
import { Sanctions } from '../../access/sanctions';
import { RecordAudit } from '../../audit/audit.messages';
import { GetNames } from '../../people/people.messages';
import { Database, type Trx } from '../../platform/database';
import { Notifier, timeOf } from '../../platform/notifier';
import { forbidden, notFound } from '../../platform/refusal';
import { leagueOf, scopeOf } from '../../platform/scope';
import { authorityIn, type Viewer } from '../../platform/viewer';
import { Rulings } from '../book/rulings';
import { requireStaff } from '../scope';
import { Members } from './members';
import { OWN_CONDUCT_PATH, Reports } from './reports';

const MOST_SHOWN = 100;

const kindOf = ({ until }: { until: number | null }) => (until === null ? 'warning' : 'ban');

/** What staff know of a player's conduct, and their warnings and bans. */
@Injectable()
export class PlayerFiles {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly disclosure: Disclosure,
    private readonly hidden: HiddenText,
    private readonly notifier: Notifier,
    private readonly sanctions: Sanctions,
    private readonly members: Members,
    private readonly reports: Reports,
    private readonly rulings: Rulings,
  ) {}

  async open(viewer: Viewer, league: string | null, id: string): Promise<PlayerFile> {
    const { name, team, maySanction } = await this.subject(viewer, league, id);
    const scope = scopeOf(league);
    const readable = this.reports.readableBy(viewer, scope).limit(MOST_SHOWN);
    const [sanctions, about, made, invalidClues] = await Promise.all([
      this.sanctionsOf(id, scope),
      readable.where('reports.person', '=', id).execute(),
      readable.where('reporter', '=', id).execute(),
      this.rulings.againstCluesOf(scope, id),
    ]);
    const reports = await this.reports.show(about);
    return {
      person: { id, name },
      team: team?.name,
      sanctions,
      reports,
      reportsMade: made.length,
      invalidClues,
      maySanction,
    };
  }

  async own({ id }: Viewer): Promise<OwnConduct> {
    const made = await this.reports.show(await this.reports.madeBy(id).limit(MOST_SHOWN).execute());
    return {
      sanctions: await this.sanctionsOf(id),
      reports: made.map(({ id, at, game, person, note, closed }) => ({
        id,
        at,
        game,
        person,
        note,
        outcome: closed?.outcome,
      })),
    };
  }

  async impose(viewer: Viewer, person: string, sanction: NewSanction): Promise<void> {
    const league = sanction.league ?? null;
    await this.requireRank(viewer, league, person);
    const [id, at, note] = [randomUUID(), Date.now(), sanction.reason];
    const days = sanction.kind === 'ban' ? sanction.days : undefined;
    const until = days === undefined ? null : at + days * DAY_MS;
    await this.db.transaction().execute(async (trx) => {
      const row = { id, scope: scopeOf(league), person, at, note, until, lifted_at: null, author: viewer.id };
      await this.sanctions.impose(trx, row);
      const text =
        until === null ? message('notice.warned') : message('notice.banned', { time: timeOf(until) });
      await this.tell(trx, `sanction:${id}`, league, person, text);
    });
    const [action, summary] =
      days === undefined
        ? ['person-warned', message('audit.warned')]
        : ['person-banned', message('audit.bannedFor', { days })];
    await this.commands.execute(new RecordAudit({ actor: viewer.id, league, action, summary, person, note }));
  }

  async lift(viewer: Viewer, id: string): Promise<void> {
    const row = await this.db.selectFrom('sanctions').selectAll().where('id', '=', id).executeTakeFirst();
    if (!row || !authorityIn(viewer, leagueOf(row.scope)))
      throw notFound(message('refusal.moderation.noSanction'));
    const [league, kind, { person }] = [leagueOf(row.scope), kindOf(row), row] as const;
    await this.requireRank(viewer, league, person);
    const isLifted = await this.db.transaction().execute(async (trx) => {
      if (!(await this.sanctions.lift(trx, id))) return false;
      await this.tell(trx, `sanction-lifted:${id}`, league, person, message(`notice.sanctionLifted.${kind}`));
      return true;
    });
    if (!isLifted) return;
    const summary = message('audit.sanctionLifted', { kind });
    await this.commands.execute(
      new RecordAudit({ actor: viewer.id, league, action: `${kind}-lifted`, summary, person }),
    );
  }

  private async subject(viewer: Viewer, league: string | null, id: string) {
    await this.disclosure.admitToLeague(league, viewer);
    requireStaff(viewer, league);
    const [member, reader] = [
      await this.members.find(league, id),
      await this.members.find(league, viewer.id),
    ];
    if (id === viewer.id || (member.team && member.team.id === reader.team?.id))
      throw forbidden(message('refusal.moderation.ownFile'));
    return { ...member, maySanction: !member.isStaff || authorityIn(viewer, league) === 'organiser' };
  }

  private async requireRank(viewer: Viewer, league: string | null, person: string): Promise<void> {
    if (!(await this.subject(viewer, league, person)).maySanction)
      throw forbidden(
        message(league ? 'refusal.moderation.staffNeedOrganiser' : 'refusal.moderation.staffNeedAdmin'),
      );
  }

  private tell(trx: Trx, key: string, league: string | null, person: string, text: Message): Promise<void> {
    return this.notifier.notify(trx, [
      { type: 'sanction', key, to: [person], text, path: OWN_CONDUCT_PATH, league: league ?? undefined },
    ]);
  }

  /** With a scope it is for its staff, who are also told who imposed each. */
  private async sanctionsOf(person: string, scope?: string): Promise<Sanction[]> {
    const rows = await this.db
      .selectFrom('sanctions')
      .selectAll()
      .select(sql<string | null>`(select name from leagues where id::text = scope)`.as('leagueName'))
      .where((row) => row.and({ person, scope }))
      .orderBy('at', 'desc')
      .limit(MOST_SHOWN)
      .execute();
    const nameOf = await this.queries.execute(new GetNames(rows.map(({ author }) => author)));
    return this.hidden.redactEach(
      rows,
      (row) => ({ league: leagueOf(row.scope) }),
      (row, redact) => ({
        id: row.id,
        at: row.at,
        kind: kindOf(row),
        league: row.leagueName ?? undefined,
        reason: redact.note(row.note).note,
        until: row.until ?? undefined,
        liftedAt: row.lifted_at ?? undefined,
        by: scope ? { id: row.author, name: nameOf(row.author) } : undefined,
      }),
    );
  }
}

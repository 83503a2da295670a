import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { type Message, message, MODERATION_LIMITS, type PastRuling } from '@tradecraft/contracts';
import { randomUUID } from 'node:crypto';
import { Disclosure } from '../../access/disclosure';
import { RecordAudit } from '../../audit/audit.messages';
import { GetGameState } from '../../games/games.messages';
import { Database } from '../../platform/database';
import { forbidden, notFound, Refusal } from '../../platform/refusal';
import { leagueOf } from '../../platform/scope';
import type { Viewer } from '../../platform/viewer';
import { requireStaff, staffRoleIn } from '../scope';
import type { Entry } from './entries';
import { Rulings } from './rulings';

const noRuling = () => notFound(message('refusal.moderation.noRuling'));
const alreadyOverruled = () =>
  new Refusal(409, 'already-overruled', message('refusal.moderation.alreadyOverruled'));

/** Overrules and annotates the book's rulings. Neither changes the game that a ruling was made in. */
@Injectable()
export class Remarks {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly disclosure: Disclosure,
    private readonly rulings: Rulings,
  ) {}

  async overrule(viewer: Viewer, id: string, note: string): Promise<PastRuling> {
    const entry = await this.editable(viewer, id);
    const { clue, overruled } = await this.show(entry);
    if (overruled || !(await this.add(viewer, id, true, note))) throw alreadyOverruled();
    await this.record(
      viewer,
      entry,
      'precedent-overruled',
      message('audit.precedentOverruled', { clue }),
      note,
    );
    return this.show(entry);
  }

  async annotate(viewer: Viewer, id: string, note: string): Promise<PastRuling> {
    const entry = await this.editable(viewer, id);
    const { clue, annotations = [] } = await this.show(entry);
    const most = MODERATION_LIMITS.annotationsPerRuling;
    if (annotations.length >= most)
      throw new Refusal(
        409,
        'too-many-annotations',
        message('refusal.moderation.tooManyAnnotations', { most }),
      );
    await this.add(viewer, id, false, note);
    await this.record(
      viewer,
      entry,
      'precedent-annotated',
      message('audit.precedentAnnotated', { clue }),
      note,
    );
    return this.show(entry);
  }

  async remove(viewer: Viewer, id: string): Promise<void> {
    const { precedent, overrules } = await this.db
      .selectFrom('precedent_remarks')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => notFound(message('refusal.moderation.noRemark')));
    const entry = await this.editable(viewer, precedent);
    await this.db.deleteFrom('precedent_remarks').where('id', '=', id).execute();
    const { clue } = await this.show(entry);
    await (overrules
      ? this.record(viewer, entry, 'precedent-restored', message('audit.overrulingWithdrawn', { clue }))
      : this.record(viewer, entry, 'annotation-removed', message('audit.annotationRemoved', { clue })));
  }

  private async editable(viewer: Viewer, id: string): Promise<Entry> {
    const entry = await this.rulings.find(id);
    const league = entry && leagueOf(entry.scope);
    if (!entry || (league && !(await this.disclosure.mayWatchLeague(league, viewer)))) throw noRuling();
    requireStaff(viewer, league ?? null);
    const state = entry.record && entry.game && (await this.queries.execute(new GetGameState(entry.game)));
    if (state && !staffRoleIn(state.game, viewer)) throw forbidden(message('refusal.moderation.ownGame'));
    return entry;
  }

  private async show(entry: Entry): Promise<PastRuling> {
    const [ruling] = await this.rulings.show([entry]);
    if (!ruling) throw noRuling();
    return ruling;
  }

  /** Of two overrulings at once, an index lets one through. */
  private add(viewer: Viewer, precedent: string, overrules: boolean, note: string) {
    return this.db
      .insertInto('precedent_remarks')
      .values({ id: randomUUID(), precedent, overrules, at: Date.now(), note, author: viewer.id })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
  }

  private record(
    viewer: Viewer,
    { scope, record, game }: Entry,
    action: string,
    summary: Message,
    note?: string,
  ) {
    const place = { league: leagueOf(scope), game: (record && game) ?? undefined };
    return this.commands.execute(new RecordAudit({ actor: viewer.id, ...place, action, summary, note }));
  }
}

import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { message, type GameNote } from '@tradecraft/contracts';
import { EventLog } from '@tradecraft/event-store';
import { moderates, type Game, type GameEvent } from '@tradecraft/rules';
import { sql } from 'kysely';
import { actorIn } from '../../access/disclosure';
import { HiddenText, originOf, type Origin } from '../../access/hidden-text';
import { RecordAudit } from '../../audit/audit.messages';
import { GAME, GetGameState } from '../../games/games.messages';
import { GetNames } from '../../people/people.messages';
import { Database } from '../../platform/database';
import { forbidden, notFound } from '../../platform/refusal';
import { leagueOf } from '../../platform/scope';
import { authorityIn, type Viewer } from '../../platform/viewer';
import { staffRoleIn } from '../scope';

const KINDS: Partial<Record<GameEvent['type'], GameNote['kind']>> = {
  'clue-challenged': 'challenge',
  'clue-ruled': 'ruling',
  'clue-reviewed': 'ruling',
  'appeal-filed': 'appeal',
  'appeal-decided': 'verdict',
  'result-corrected': 'correction',
};

type StoredNote = { text: string; author: string | null; tournament: string | null } & (
  { game: string; scope: null } | { game: null; scope: string }
);

/** A note that a viewer moderates. */
type ModeratedNote = StoredNote & { origin: Origin; byStaff: boolean };

/** Hides and restores the notes of games, corrections, pairs and the audit log. */
@Injectable()
export class NoteHiding {
  constructor(
    private readonly db: Database,
    private readonly log: EventLog,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly hidden: HiddenText,
  ) {}

  /** The sender has checked who may read them. */
  async ofGame(game: Game): Promise<GameNote[]> {
    const rows = await this.db.selectFrom('notes').selectAll().where('game', '=', game.id).execute();
    if (rows.length === 0) return [];
    const history = await this.log.readStream<GameEvent>(`${GAME}:${game.id}`);
    const redact = await this.hidden.redactorFor(originOf(game));
    const nameOf = await this.queries.execute(new GetNames(rows.flatMap(({ author }) => author ?? [])));
    return rows
      .flatMap(({ id, author, text }): GameNote[] => {
        const event = history.find(({ event }) => 'note' in event && event.note === id)?.event;
        if (!event) return [];
        const by = author === null ? null : { id: author, name: nameOf(author) };
        return [{ id, kind: KINDS[event.type] ?? 'repair', at: event.at, by, ...redact.note(text) }];
      })
      .sort((one, other) => one.at - other.at);
  }

  async hide(id: string, viewer: Viewer, reason?: string): Promise<void> {
    for (const note of await this.moderated(id, viewer)) {
      if (await this.hidden.hideNote(note.origin, note.text, note.byStaff))
        await this.record('note-hidden', note, viewer, reason);
    }
  }

  async restore(id: string, viewer: Viewer, reason?: string): Promise<void> {
    for (const note of await this.moderated(id, viewer)) {
      const hiding = await this.hidden.hidingOfNote(note.origin, note.text);
      if (!hiding) continue;
      if (hiding.by_staff && !note.byStaff) throw forbidden(message('refusal.moderation.hiddenByStaff'));
      await this.hidden.restoreNote(note.origin, note.text);
      await this.record('note-restored', note, viewer, reason);
    }
  }

  private async record(
    action: 'note-hidden' | 'note-restored',
    { origin, author, game, tournament }: ModeratedNote,
    viewer: Viewer,
    note?: string,
  ): Promise<void> {
    await this.commands.execute(
      new RecordAudit({
        actor: viewer.id,
        league: origin.league,
        action,
        summary: action === 'note-hidden' ? message('audit.noteHidden') : message('audit.noteRestored'),
        person: author ?? undefined,
        game: game ?? undefined,
        tournament: tournament ?? undefined,
        note,
      }),
    );
    this.hidden.announce();
  }

  /** A client chooses a correction's id, so an id can name several notes, and none may shield another. */
  private async moderated(id: string, viewer: Viewer): Promise<ModeratedNote[]> {
    const { rows } = await sql<StoredNote>`
      select text, author, null::uuid as tournament, game, null as scope from notes where id = ${id}
      union all select text, author, tournament, null, league::text
        from correction_notes join tournaments on tournaments.id = tournament where correction_notes.id = ${id}
      union all select text, author, tournament, null, league::text
        from thread_messages join tournaments on tournaments.id = tournament where thread_messages.id = ${id}
      union all select note, author, null, null, scope from clue_pairs where id = ${id} and note is not null
      union all select note, actor, tournament, game, case when game is null then scope end
        from audit_entries where id = ${id} and note is not null`.execute(this.db);
    const notes = (await Promise.all(rows.map((row) => this.withRights(row, viewer)))).flat();
    if (notes.length === 0) throw notFound(message('refusal.moderation.noNote'));
    return notes;
  }

  private async withRights(note: StoredNote, viewer: Viewer): Promise<ModeratedNote[]> {
    if (note.game === null) {
      const league = leagueOf(note.scope);
      return authorityIn(viewer, league) ? [{ ...note, origin: { league }, byStaff: true }] : [];
    }
    const game = (await this.queries.execute(new GetGameState(note.game)))?.game;
    if (!game || !moderates(game, actorIn(game, viewer))) return [];
    return [{ ...note, origin: originOf(game), byStaff: staffRoleIn(game, viewer) !== undefined }];
  }
}

import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { type AuditEntry, type AuditQuery, type Message, type Page, message } from '@tradecraft/contracts';
import { HiddenText, type Redactor } from '../../access/hidden-text';
import { GetGameState } from '../../games/games.messages';
import { GetNames } from '../../people/people.messages';
import { Database } from '../../platform/database';
import { render } from '../../platform/i18n';
import { toPage } from '../../platform/paging';
import { forbidden } from '../../platform/refusal';
import { leagueOf } from '../../platform/scope';
import { authorityIn, type Viewer } from '../../platform/viewer';
import { staffRoleIn } from '../scope';
import { after } from '../newest-first';

/** Only the entries about the book quote a clue. */
function withoutHiddenClue(summary: Message, redact: Redactor): Message {
  const clue = summary.params?.clue;
  return typeof clue === 'string'
    ? { ...summary, params: { ...summary.params, clue: redact.text(clue) } }
    : summary;
}

@Injectable()
export class AuditLog {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly hidden: HiddenText,
  ) {}

  async read(viewer: Viewer, query: AuditQuery): Promise<Page<AuditEntry>> {
    if (authorityIn(viewer, query.league ?? null) !== 'organiser') {
      throw forbidden(message('refusal.moderation.auditIsForOrganisers'));
    }
    const { items, next } = toPage(await this.visibleRows(viewer, query), query.limit, ({ at, id }) => [
      at,
      id,
    ]);
    const nameOf = await this.queries.execute(
      new GetNames(items.flatMap(({ actor, person }) => (person ? [actor, person] : [actor]))),
    );
    const named = (id: string) => ({ id, name: nameOf(id) });
    const entries = await this.hidden.redactEach(
      items,
      ({ scope, game }) => ({ league: leagueOf(scope), game }),
      ({ id, at, actor, scope, action, summary, ...row }, redact) => ({
        id,
        at,
        actor: named(actor),
        league: leagueOf(scope),
        action,
        summary: render(withoutHiddenClue(summary, redact)),
        person: row.person ? named(row.person) : undefined,
        game: row.game ?? undefined,
        tournament: row.tournament ?? undefined,
        ...redact.note(row.note ?? row.gameNote),
        noteId: row.note ? id : (row.note_id ?? undefined),
      }),
    );
    return { items: entries, next };
  }

  /** The page is read again without the games that it must leave out, since a short page would betray them. */
  private async visibleRows(viewer: Viewer, query: AuditQuery) {
    const seen = new Set<string>();
    const withheld: string[] = [];
    for (;;) {
      const rows = await this.rows(query, withheld);
      const games = [...new Set(rows.flatMap(({ game }) => (game && !seen.has(game) ? [game] : [])))];
      const states = await Promise.all(games.map((game) => this.queries.execute(new GetGameState(game))));
      const own = states.flatMap((state) =>
        state && state.game.status !== 'finished' && !staffRoleIn(state.game, viewer) ? [state.game.id] : [],
      );
      if (own.length === 0) return rows;
      for (const game of games) seen.add(game);
      withheld.push(...own);
    }
  }

  private rows({ league, actor, cursor, limit }: AuditQuery, withheld: string[]) {
    let query = this.db
      .selectFrom('audit_entries as entry')
      .leftJoin('notes', 'notes.id', 'entry.note_id')
      .selectAll('entry')
      .select('notes.text as gameNote')
      .where(after(cursor, 'at', 'entry.id'));
    if (league) query = query.where('scope', '=', league);
    if (actor) query = query.where('actor', '=', actor);
    if (withheld.length > 0) {
      query = query.where((row) =>
        row.or([row('entry.game', 'is', null), row('entry.game', 'not in', withheld)]),
      );
    }
    return query
      .orderBy('at', 'desc')
      .orderBy('entry.id', 'desc')
      .limit(limit + 1)
      .execute();
  }
}

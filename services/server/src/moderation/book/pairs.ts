import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  type CluePair,
  LIMITS,
  matcher,
  message,
  type NewCluePair,
  type Page,
  type PairQuery,
} from '@tradecraft/contracts';
import { deriveId } from '@tradecraft/event-store';
import type { NameOf } from '@tradecraft/rules';
import { foldWord } from '@tradecraft/words';
import { sql } from 'kysely';
import { HiddenText, type Redactor } from '../../access/hidden-text';
import { RecordAudit } from '../../audit/audit.messages';
import { GetNames } from '../../people/people.messages';
import { Database, type Tables } from '../../platform/database';
import { toPage } from '../../platform/paging';
import { notFound, Refusal } from '../../platform/refusal';
import { scopeOf, leagueOf } from '../../platform/scope';
import { contains } from '../../platform/search';
import { Signals } from '../../platform/signals';
import type { Viewer } from '../../platform/viewer';
import { requireStaff } from '../scope';
import { after } from '../newest-first';

type Row = Tables['clue_pairs'];

const show = (
  { id, at, clue, word, verdict, rule, note, author }: Row,
  nameOf: NameOf,
  redact: Redactor,
): CluePair => ({
  id,
  at,
  clue: redact.text(clue),
  word,
  verdict,
  rule: rule ?? undefined,
  ...redact.note(note),
  by: { id: author, name: nameOf(author) },
});

export function pairRow({ league, clue, word, verdict, rule, note }: NewCluePair, author: string): Row {
  const terms = [foldWord(clue), foldWord(word)];
  if (terms[0] === terms[1]) throw new Refusal(422, 'same-word', message('refusal.moderation.sameWord'));
  const scope = scopeOf(league);
  return {
    id: deriveId('pair', scope, ...terms),
    scope,
    at: Date.now(),
    clue,
    word,
    terms,
    verdict,
    rule: verdict === 'banned' ? (rule ?? null) : null,
    note: note ?? null,
    author,
  };
}

export const tooManyPairs = () =>
  new Refusal(
    409,
    'too-many-pairs',
    message('refusal.moderation.tooManyPairs', { most: LIMITS.pairsPerScope }),
  );

/** The clue-word pairs that staff have allowed or banned. */
@Injectable()
export class Pairs {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly signals: Signals,
    private readonly hidden: HiddenText,
  ) {}

  async list({ league, q, cursor, limit }: PairQuery): Promise<Page<CluePair>> {
    let query = this.db
      .selectFrom('clue_pairs')
      .selectAll()
      .where('scope', '=', scopeOf(league))
      .where(after(cursor, 'at'));
    if (q)
      query = query.where((row) =>
        row.or([contains(sql`array_to_string(terms, ' ')`, q), contains('note', q)]),
      );
    const rows = await query
      .orderBy('at', 'desc')
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .execute();
    const { items, next } = toPage(rows, limit, ({ at, id }) => [at, id]);
    const shown = await this.showAll(league ?? null, items);
    // Nothing is found by words that are hidden.
    const isSought = matcher(q);
    return { items: shown.filter(({ clue, word, note = '' }) => isSought(`${clue} ${word}`, note)), next };
  }

  /** Those of a clue with any of these folded words. */
  async on(league: string | null, clue: string, board: string[]): Promise<CluePair[]> {
    const ids = board.map((word) => deriveId('pair', scopeOf(league), foldWord(clue), word));
    const rows = await this.db
      .selectFrom('clue_pairs')
      .selectAll()
      .where(sql<boolean>`id = any(${ids}::uuid[])`)
      .execute();
    return this.showAll(league, rows);
  }

  async put(viewer: Viewer, { league, ...pair }: NewCluePair): Promise<CluePair> {
    requireStaff(viewer, league ?? null);
    const row = pairRow({ league, ...pair }, viewer.id);
    await this.requireRoom(row);
    await this.db
      .insertInto('clue_pairs')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
    await this.announce(viewer, row, `pair-${pair.verdict}`);
    return show(row, () => viewer.name, await this.hidden.redactorFor({ league: league ?? null }));
  }

  async remove(viewer: Viewer, id: string): Promise<void> {
    const row = await this.db.selectFrom('clue_pairs').selectAll().where('id', '=', id).executeTakeFirst();
    if (!row) throw notFound(message('refusal.moderation.noPair'));
    requireStaff(viewer, leagueOf(row.scope));
    await this.db.deleteFrom('clue_pairs').where('id', '=', id).execute();
    await this.announce(viewer, { ...row, note: null }, 'pair-removed');
  }

  private async showAll(league: string | null, rows: Row[]): Promise<CluePair[]> {
    if (rows.length === 0) return [];
    const nameOf = await this.queries.execute(new GetNames(rows.map(({ author }) => author)));
    const redact = await this.hidden.redactorFor({ league });
    return rows.map((row) => show(row, nameOf, redact));
  }

  private async requireRoom({ id, scope }: Row): Promise<void> {
    const { others } = await this.db
      .selectFrom('clue_pairs')
      .select(({ fn }) => fn.countAll<number>().as('others'))
      .where('scope', '=', scope)
      .where('id', '<>', id)
      .executeTakeFirstOrThrow();
    if (others >= LIMITS.pairsPerScope) throw tooManyPairs();
  }

  private async announce(
    viewer: Viewer,
    { scope, clue, word, note }: Row,
    action: `pair-${Row['verdict'] | 'removed'}`,
  ) {
    this.signals.send('pairs-changed', scope);
    const summary = message(`audit.${action}`, { clue, word });
    await this.commands.execute(
      new RecordAudit({
        actor: viewer.id,
        league: leagueOf(scope),
        action,
        summary,
        note: note ?? undefined,
      }),
    );
  }
}

import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { matcher, type Page, type PastRuling, type PrecedentQuery } from '@tradecraft/contracts';
import { sql, type Selectable } from 'kysely';
import { HiddenText, isAmongHiddenClues } from '../../access/hidden-text';
import { GetNames } from '../../people/people.messages';
import { Database, type Tables } from '../../platform/database';
import { toPage } from '../../platform/paging';
import { leagueOf, scopeOf } from '../../platform/scope';
import { contains } from '../../platform/search';
import type { CaseRecord } from '../cases/docket';
import { after } from '../newest-first';

const SIMILAR_SHOWN = 5;
const ofRuling = (field: 'rule' | 'verdict') =>
  sql<string>`record->'closed'->'outcome'->'ruling'->>${sql.lit(field)}`;

/** The book's rulings. One is published when its game is over for every spectator, so none can tell on a running game. */
@Injectable()
export class Rulings {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly hidden: HiddenText,
  ) {}

  async search({ league, q, rule, verdict, cursor, limit }: PrecedentQuery): Promise<Page<PastRuling>> {
    let query = this.published(scopeOf(league)).where(after(cursor, 'opened_at', 'cases.id'));
    if (q)
      query = query.where((row) =>
        row.or([contains(sql`array_to_string(terms, ' ')`, q), contains('notes.text', q)]),
      );
    if (rule) query = query.where(ofRuling('rule'), '=', rule);
    if (verdict) query = query.where(ofRuling('verdict'), '=', verdict);
    const rows = await query
      .orderBy('opened_at', 'desc')
      .orderBy('cases.id', 'desc')
      .limit(limit + 1)
      .execute();
    const { items, next } = toPage(rows, limit, ({ record }) => [record.openedAt, record.id]);
    // Nothing is found by words that are hidden.
    const isSought = matcher(q);
    const shown = await this.show(items);
    return {
      items: shown.filter(({ clue, words, note = '' }) => isSought([clue, ...words].join(' '), note)),
      next,
    };
  }

  /** The same clue first, then the same card, then the same rule. */
  async similarTo({ game, scope, terms, record }: Selectable<Tables['cases']>): Promise<PastRuling[]> {
    if (!record.clue) return [];
    const sharesWord = sql<boolean>`terms && ${terms}::text[]`;
    const rows = await this.published(scope)
      .where('cases.game', '<>', game)
      .where((row) => row.or([sharesWord, row(ofRuling('rule'), '=', record.rule ?? '')]))
      .orderBy(sql`terms[1] = ${terms[0]}`, 'desc')
      .orderBy(sharesWord, 'desc')
      .orderBy('opened_at', 'desc')
      .limit(SIMILAR_SHOWN)
      .execute();
    return this.show(rows);
  }

  /** Notes are joined, and not copied, so that erasing one erases it here. */
  private published(scope: string) {
    return this.db
      .selectFrom('cases')
      .leftJoin('notes', (join) => join.on('notes.id', '=', sql<string>`(record->'closed'->>'note')::uuid`))
      .select(['cases.game', 'scope', 'record', 'notes.text as note'])
      .where('scope', '=', scope)
      .where('published_at', '<=', Date.now())
      .where((where) => where.not(isAmongHiddenClues('cases.game', sql`(record->'clue'->>'turn')::integer`)));
  }

  private async show(
    rows: { game: string; scope: string; record: CaseRecord; note: string | null }[],
  ): Promise<PastRuling[]> {
    const nameOf = await this.queries.execute(
      new GetNames(rows.flatMap(({ record }) => record.closed?.by ?? [])),
    );
    const rulings = await this.hidden.redactEach(
      rows,
      ({ scope, game }) => ({ league: leagueOf(scope), game }),
      ({ game, note, record: { id, clue, findings, closed, appeal } }, redact): PastRuling[] => {
        if (!clue || closed?.outcome.type !== 'ruled') return [];
        return [
          {
            id,
            game,
            at: closed.at,
            clue: clue.word,
            count: clue.count,
            words: findings.flatMap(({ word }) => word ?? []),
            ruling: closed.outcome.ruling,
            by: closed.by ? { id: closed.by, name: nameOf(closed.by) } : null,
            note: redact.note(note).note,
            appeal: appeal && appeal.at <= Date.now() ? appeal.outcome : undefined,
          },
        ];
      },
    );
    return rulings.flat();
  }
}

import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { matcher, type Page, type PastRuling, type PrecedentQuery, type Remark } from '@tradecraft/contracts';
import { foldWord } from '@tradecraft/words';
import { sql, type Selectable } from 'kysely';
import { HiddenText } from '../../access/hidden-text';
import { GetNames } from '../../people/people.messages';
import { Database, type Tables } from '../../platform/database';
import { toPage } from '../../platform/paging';
import { leagueOf, scopeOf } from '../../platform/scope';
import { contains } from '../../platform/search';
import { after } from '../newest-first';
import { entriesOfBooks, type Entry } from './entries';

const SIMILAR_SHOWN = 5;
const LATEST_SHOWN = 20;

/** What an entry says of its clue. A copy leads to no game, which may be closed to this book's readers. */
function substanceOf({ record, body, game, at }: Entry) {
  if (body) return { ...body, at };
  const { clue, closed, findings = [], appeal } = record ?? {};
  if (!clue || !closed || !('ruling' in closed.outcome)) return undefined;
  return {
    game: game ?? undefined,
    at: closed.at,
    clue: clue.word,
    count: clue.count,
    words: findings.flatMap(({ word }) => word ?? []),
    ruling: { how: 'moderator', ...closed.outcome.ruling },
    reviewed: closed.outcome.type === 'reviewed' || undefined,
    appeal: appeal && appeal.at <= Date.now() ? appeal.outcome : undefined,
  } satisfies Partial<PastRuling>;
}

/** Reads the book's rulings. */
@Injectable()
export class Rulings {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly hidden: HiddenText,
  ) {}

  async search({ league, q, rule, verdict, cursor, limit }: PrecedentQuery): Promise<Page<PastRuling>> {
    let query = this.newestIn(scopeOf(league)).where(after(cursor, 'at'));
    if (q)
      query = query.where((row) =>
        row.or([contains(sql`array_to_string(terms, ' ')`, q), contains('note', q)]),
      );
    if (rule) query = query.where('rule', '=', rule);
    if (verdict) query = query.where('verdict', '=', verdict);
    const { items, next } = toPage(await query.limit(limit + 1).execute(), limit, ({ at, id }) => [at, id]);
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
    const rows = await entriesOfBooks(this.db)
      .where('scope', '=', scope)
      .where('game', 'is distinct from', game)
      .where((row) => row.or([sharesWord, sql<boolean>`rule = ${record.rule ?? ''}`]))
      .orderBy(sql`terms[1] = ${terms[0]}`, 'desc')
      .orderBy(sharesWord, 'desc')
      .orderBy('at', 'desc')
      .limit(SIMILAR_SHOWN)
      .execute();
    return this.show(rows);
  }

  /** On that very clue, with one of these folded words or with none named. Those that are overruled are left out. */
  async standingOn(scope: string, clue: string, board: string[]): Promise<PastRuling[]> {
    const rows = await this.newestIn(scope)
      .where(sql<boolean>`terms[1] = ${foldWord(clue)}`)
      .where(sql<boolean>`(cardinality(terms) = 1 or terms[2:] && ${board}::text[])`)
      .limit(LATEST_SHOWN)
      .execute();
    return (await this.show(rows)).filter(({ overruled }) => !overruled).slice(0, SIMILAR_SHOWN);
  }

  /** The log knows a person by the ids that they had before a merger too. */
  async againstCluesOf(scope: string, person: string): Promise<PastRuling[]> {
    const rows = await this.newestIn(scope)
      .where('verdict', '=', 'invalid')
      .where(
        sql<boolean>`record->>'giver' in (select id::text from people where ${person} in (id, merged_into))`,
      )
      .limit(LATEST_SHOWN)
      .execute();
    return this.show(rows);
  }

  find(id: string): Promise<Entry | undefined> {
    return entriesOfBooks(this.db).where('id', '=', id).executeTakeFirst();
  }

  newestIn(scope: string) {
    return entriesOfBooks(this.db).where('scope', '=', scope).orderBy('at', 'desc').orderBy('id', 'desc');
  }

  async show(entries: Entry[]): Promise<PastRuling[]> {
    if (entries.length === 0) return [];
    const remarks = await this.db
      .selectFrom('precedent_remarks')
      .selectAll()
      .where(sql<boolean>`precedent = any(${entries.map(({ id }) => id)}::uuid[])`)
      .orderBy('at')
      .execute();
    const people = [...entries, ...remarks].map(({ author }) => author);
    const reviewers = entries.map(({ record }) => record?.reversed?.by);
    const nameOf = await this.queries.execute(
      new GetNames([...people, ...reviewers].filter((id) => typeof id === 'string')),
    );
    const named = (id: string | null) => (id ? { id, name: nameOf(id) } : null);

    const rulings = await this.hidden.redactEach(
      entries,
      // What is hidden in a league's game is hidden throughout that league.
      ({ scope, game }) => (leagueOf(scope) ? { league: scope } : { league: null, game }),
      (entry, redact): PastRuling[] => {
        const { id, note, author, record } = entry;
        const substance = substanceOf(entry);
        if (!substance) return [];
        const remarksThat = (overrule: boolean): Remark[] =>
          remarks
            .filter(({ precedent, overrules }) => precedent === id && overrules === overrule)
            .map((remark) => ({
              id: remark.id,
              at: remark.at,
              by: named(remark.author),
              note: redact.note(remark.note).note,
            }));
        const reversed = record?.reversed && record.reversed.at <= Date.now() ? record.reversed : undefined;
        const annotations = remarksThat(false);
        return [
          {
            id,
            ...substance,
            by: record ? named(author) : null,
            note: redact.note(note).note,
            overruled: remarksThat(true)[0] ?? (reversed && { at: reversed.at, by: named(reversed.by) }),
            annotations: annotations.length > 0 ? annotations : undefined,
          },
        ];
      },
    );
    return rulings.flat();
  }
}

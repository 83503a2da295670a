import type { ClueRule } from '@tradecraft/contracts';
import { sql, type Selectable } from 'kysely';
import { isAmongHiddenClues } from '../../access/hidden-text';
import type { Database, Tables } from '../../platform/database';
import type { CaseRecord } from '../cases/docket';

type Adopted = Selectable<Tables['adopted_rulings']>;

/** One ruling of a book: a case of its own games, or a copy from another book. */
export type Entry = Pick<Adopted, 'id' | 'scope' | 'at' | 'terms' | 'note' | 'game' | 'turn' | 'author'> & {
  verdict: 'valid' | 'invalid';
  rule: ClueRule | null;
  record: CaseRecord | null;
  body: Adopted['body'] | null;
};

/**
 * A ruling is published when its game is over for every spectator, so none can tell on a running game.
 * Notes are joined, and not copied, so that erasing one erases it here.
 */
export function entriesOfBooks(db: Database) {
  const entries = sql<Entry>`(
    select cases.id, scope, opened_at as at, terms, notes.text as note, cases.game,
      (record->'clue'->>'turn')::integer as turn, (record->'closed'->>'by')::uuid as author,
      record->'closed'->'outcome'->'ruling'->>'verdict' as verdict,
      record->'closed'->'outcome'->'ruling'->>'rule' as rule, record, null::json as body
    from cases left join notes on notes.id = (record->'closed'->>'note')::uuid
    where published_at <= ${Date.now()}
    union all
    select id, scope, at, terms, note, game, turn, author, body->'ruling'->>'verdict', body->'ruling'->>'rule', null, body
    from adopted_rulings)`;
  return db
    .selectFrom(entries.as('entry'))
    .selectAll('entry')
    .where((where) => where.not(isAmongHiddenClues('entry.game', sql`entry.turn`)));
}

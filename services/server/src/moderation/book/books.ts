import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import {
  type Adoption,
  type Book,
  CLUE_RULES,
  LIMITS,
  message,
  MODERATION_LIMITS,
} from '@tradecraft/contracts';
import { deriveId, mapInSlices } from '@tradecraft/event-store';
import { foldWord } from '@tradecraft/words';
import type { InsertObject } from 'kysely';
import { HiddenText } from '../../access/hidden-text';
import { RecordAudit } from '../../audit/audit.messages';
import type { LeagueRow } from '../../leagues/leagues.tables';
import { Database, type Tables, type Trx } from '../../platform/database';
import { Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import type { Viewer } from '../../platform/viewer';
import type { Entry } from './entries';
import { pairRow, tooManyPairs } from './pairs';
import { RuleGuidance } from './rule-guidance';
import { Rulings } from './rulings';

/** Where on this server each of a book's rulings and pairs came from, in their order. A file can't say. */
interface Provenance {
  rulings: (Pick<Entry, 'game' | 'turn' | 'author'> | undefined)[];
  pairs: { author: string }[];
}

const MOST_RULINGS = MODERATION_LIMITS.rulingsPerBook;
/** Building a statement holds the event loop for as long as its rows take. */
const ROWS_AT_ONCE = 250;

async function countIn(trx: Trx, table: 'adopted_rulings' | 'clue_pairs', scope: string): Promise<number> {
  const counted = trx.selectFrom(table).select(({ fn }) => fn.countAll<number>().as('count'));
  return (await counted.where('scope', '=', scope).executeTakeFirstOrThrow()).count;
}

/** Exports a league's whole book, and copies one into another's. */
@Injectable()
export class Books {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly signals: Signals,
    private readonly hidden: HiddenText,
    private readonly rulings: Rulings,
    private readonly guidance: RuleGuidance,
  ) {}

  async of({ id, name }: LeagueRow): Promise<{ book: Book; provenance: Provenance }> {
    const entries = await this.rulings.newestIn(id).limit(MOST_RULINGS).execute();
    const shown = await this.rulings.show(entries);
    const redact = await this.hidden.redactorFor({ league: id });
    const stored = await this.db
      .selectFrom('clue_pairs')
      .selectAll()
      .where('scope', '=', id)
      .orderBy('at')
      .execute();
    const pairs = stored.filter(({ clue }) => redact.text(clue) === clue);
    const book: Book = {
      league: name,
      guidance: await this.guidance.of(id),
      pairs: pairs.map(({ clue, word, verdict, rule, note }) => ({
        clue,
        word,
        verdict,
        rule: rule ?? undefined,
        note: redact.note(note).note,
      })),
      rulings: shown.map(
        ({ at, clue, count, words, ruling: { verdict, rule }, note, annotations, overruled }) => ({
          ...{ at, clue, count, words, verdict, rule, note },
          annotations: annotations?.flatMap((annotation) => annotation.note ?? []),
          overruled: overruled && { at: overruled.at, note: overruled.note },
        }),
      ),
    };
    const byId = new Map(entries.map((entry) => [entry.id, entry]));
    return { book, provenance: { rulings: shown.map((ruling) => byId.get(ruling.id)), pairs } };
  }

  /** All or nothing. What the league has already stays, so copying the same book again adds only what is new. */
  async adopt(viewer: Viewer, league: string, book: Book, provenance?: Provenance): Promise<Adoption> {
    const added = await this.db.transaction().execute(async (trx) => {
      const rulings = await this.addRulings(trx, league, book, provenance);
      if ((await countIn(trx, 'adopted_rulings', league)) > MOST_RULINGS)
        throw new Refusal(
          409,
          'book-too-full',
          message('refusal.moderation.bookTooFull', { most: MOST_RULINGS }),
        );
      const pairs = await mapInSlices(book.pairs.entries(), ([index, pair]) =>
        pairRow({ ...pair, league }, provenance?.pairs[index]?.author ?? viewer.id),
      );
      const newPairs = await addNew(trx, 'clue_pairs', pairs);
      if ((await countIn(trx, 'clue_pairs', league)) > LIMITS.pairsPerScope) throw tooManyPairs();
      const guidance = CLUE_RULES.flatMap((rule) => {
        const text = book.guidance[rule];
        return text ? { league, rule, text } : [];
      });
      return { rulings, pairs: newPairs, guidance: await addNew(trx, 'rule_guidance', guidance) };
    });
    this.signals.send('pairs-changed', league);
    const summary = message('audit.bookAdopted', { league: book.league });
    await this.commands.execute(
      new RecordAudit({ actor: viewer.id, league, action: 'book-adopted', summary }),
    );
    return added;
  }

  private async addRulings(
    trx: Trx,
    league: string,
    { rulings, league: source }: Book,
    provenance?: Provenance,
  ) {
    // A league that takes back a book which began as its own must not get its rulings twice.
    const own = await trx
      .selectFrom('cases')
      .select(['terms', 'record'])
      .where('scope', '=', league)
      .where('published_at', 'is not', null)
      .execute();
    const idOf = (at = 0, clue = '') => deriveId('adopted', league, String(at), clue);
    const known = new Set(own.map(({ terms, record }) => idOf(record.closed?.at, terms[0])));
    const rows = await mapInSlices(rulings.entries(), ([index, ruling]) => {
      const { at, clue, count, words, verdict, rule, note, overruled } = ruling;
      const id = idOf(at, foldWord(clue));
      if (overruled || known.has(id)) return [];
      const { game, turn, author } = provenance?.rulings[index] ?? {};
      const body = JSON.stringify({
        clue,
        count,
        words,
        ruling: { verdict, rule, how: 'moderator' },
        source,
      });
      return {
        id,
        scope: league,
        at,
        terms: [clue, ...words].map((word) => foldWord(word)),
        body,
        note,
        game,
        turn,
        author,
      };
    });
    return addNew(trx, 'adopted_rulings', rows.flat());
  }
}

/** Gives how many of the rows were not there yet. */
async function addNew<Table extends 'adopted_rulings' | 'clue_pairs' | 'rule_guidance'>(
  trx: Trx,
  table: Table,
  rows: InsertObject<Tables, Table>[],
): Promise<number> {
  let added = 0;
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    const insert = trx
      .insertInto(table)
      .values(rows.slice(from, from + ROWS_AT_ONCE))
      .onConflict((conflict) => conflict.doNothing());
    added += Number((await insert.executeTakeFirstOrThrow()).numInsertedOrUpdatedRows);
  }
  return added;
}

import { Injectable } from '@nestjs/common';
import { HIDDEN_TOPIC } from '@tradecraft/contracts';
import type { Game } from '@tradecraft/rules';
import { foldWord } from '@tradecraft/words';
import { sql, type Expression, type RawBuilder } from 'kysely';
import { createHash } from 'node:crypto';
import { Database, type Tables, type Trx } from '../platform/database';
import { t } from '../platform/i18n';
import { scopeOf } from '../platform/scope';
import { Signals } from '../platform/signals';
import { Timers } from '../platform/timers';
import { masker } from './mask';

/** Every open page asks again when it is told, so hiding in a loop must not tell them in one. */
const TELL_AT_MOST_EVERY_MS = 2000;

/** Where a text was written. A null league is the site, with its casual games. */
export interface Origin {
  league: string | null;
  game?: string | null;
}

export const originOf = ({ id, fixture }: Game): Origin => ({ league: fixture?.league ?? null, game: id });

/** How the texts of one origin may be shown. */
export interface Redactor {
  /** Without the hidden clues and names that it quotes. */
  text: (text: string) => string;
  /** As `text`, unless the note is hidden as a whole. */
  note: (text: string | null | undefined) => { note?: string; noteHidden?: true };
}

/** A clue that a moderator has hidden is shown to nobody, and nothing can be found by it. */
export const isClueHidden = ({ hiddenClues }: Pick<Game, 'hiddenClues'>, turn: number): boolean =>
  hiddenClues.includes(turn);

/** A hidden clue may also have been asked about in another turn. */
export const isWordHidden = (game: Game, word: string): boolean =>
  game.clues.some((clue) => isClueHidden(game, clue.turn) && foldWord(clue.word) === foldWord(word));

/** `isClueHidden` as an SQL condition. */
export const isAmongHiddenClues = (game: string, turn: Expression<number>): RawBuilder<boolean> =>
  sql`exists (select from hidden_clues where hidden_clues.game = ${sql.ref(game)} and turn = ${turn})`;

/** A hidden line keeps its place, and its words reach nobody. */
export const shownText = ({ text, hidden }: { text: string; hidden: boolean }, redact: Redactor) =>
  hidden ? { text: '', hidden } : { text: redact.text(text) };

/** For the projection of hidden clues. With no game, it replaces those of every game. */
export async function replaceHiddenClues(trx: Trx, rows: Tables['hidden_clues'][], game?: string) {
  const all = trx.deleteFrom('hidden_clues');
  await (game ? all.where('game', '=', game) : all).execute();
  if (rows.length > 0) await trx.insertInto('hidden_clues').values(rows).execute();
}

const digestOf = (text: string) => createHash('sha256').update(text).digest('base64url');

/** A note is known by its words, so its copies in a match, a game and the audit log are hidden with it. */
const keyOf = ({ league, game }: Origin, text: string) => ({
  place: league ?? game ?? scopeOf(null),
  digest: digestOf(text),
});

/** What moderators have hidden. Free text passes through here on its way out, and is stored as it was written. */
@Injectable()
export class HiddenText {
  /** Tells open pages to read everything again. */
  readonly announce: () => void;

  constructor(
    private readonly db: Database,
    signals: Signals,
    timers: Timers,
  ) {
    this.announce = timers.throttle('Announcing hidden text', TELL_AT_MOST_EVERY_MS, () =>
      signals.send('changed', HIDDEN_TOPIC),
    );
  }

  async redactorFor(origin: Origin): Promise<Redactor> {
    const { league, game = null } = origin;
    const { rows } = await sql<{ isNote: boolean; text: string }>`
      select false as "isNote", word as text from hidden_clues where scope = ${scopeOf(league)} or game = ${game}
      union select false, name from hidden_names where league is null or league = ${league}
      union select true, digest from hidden_notes where place = ${keyOf(origin, '').place}`.execute(this.db);
    const digests = new Set(rows.flatMap(({ isNote, text }) => (isNote ? text : [])));
    const text = masker(
      rows.flatMap(({ isNote, text }) => (isNote ? [] : text)),
      t('game.hiddenWords'),
    );
    return {
      text,
      note: (note) =>
        !note ? {} : digests.has(digestOf(note)) ? { noteHidden: true } : { note: text(note) },
    };
  }

  /** For a list whose rows come from many origins. */
  async redactEach<Row, Shown>(
    rows: readonly Row[],
    originOfRow: (row: Row) => Origin,
    show: (row: Row, redact: Redactor) => Shown,
  ): Promise<Shown[]> {
    const redactors = new Map<string, Redactor>();
    const shown: Shown[] = [];
    for (const row of rows) {
      const origin = originOfRow(row);
      const key = `${origin.league} ${origin.game}`;
      const redact = redactors.get(key) ?? (await this.redactorFor(origin));
      redactors.set(key, redact);
      shown.push(show(row, redact));
    }
    return shown;
  }

  /** Says whether that changed anything. */
  async hideNote(origin: Origin, text: string, byStaff: boolean): Promise<boolean> {
    const added = await this.db
      .insertInto('hidden_notes')
      .values({ ...keyOf(origin, text), by_staff: byStaff })
      .onConflict((conflict) => conflict.doNothing())
      .returning('place')
      .execute();
    return added.length > 0;
  }

  async hidingOfNote(origin: Origin, text: string): Promise<{ by_staff: boolean } | undefined> {
    return this.db
      .selectFrom('hidden_notes')
      .select('by_staff')
      .where((row) => row.and(keyOf(origin, text)))
      .executeTakeFirst();
  }

  async restoreNote(origin: Origin, text: string): Promise<void> {
    await this.db
      .deleteFrom('hidden_notes')
      .where((row) => row.and(keyOf(origin, text)))
      .execute();
  }
}

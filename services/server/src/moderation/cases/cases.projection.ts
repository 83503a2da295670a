import { Injectable } from '@nestjs/common';
import type { TournamentEvent } from '@tradecraft/competition';
import { EventLog, type Recorded } from '@tradecraft/event-store';
import type { Game, GameEvent } from '@tradecraft/rules';
import { foldWord } from '@tradecraft/words';
import { sql } from 'kysely';
import { publicAt } from '../../access/delay';
import { isClueHidden } from '../../access/hidden-text';
import { GAME, gameIdOf } from '../../games/games.messages';
import { scopeOf } from '../../platform/scope';
import { TOURNAMENT } from '../../tournaments/tournaments.messages';
import type { Trx } from '../../platform/database';
import { Followers, type Projection } from '../../platform/followers';
import { Signals } from '../../platform/signals';
import { historiesOf, inChunks } from '../histories';
import { missedOf } from './case-summary';
import { Docket, type CaseRecord } from './docket';

type Event = GameEvent | TournamentEvent;
type Types = Event['type'][];

const OPENING: Types = ['clue-challenged', 'question-asked', 'appeal-filed', 'clue-reviewed'];
/** These matter only to a game with an open case. The first two are common, and end a private question. */
const WHILE_OPEN: Types = [
  'turn-started',
  'clue-given',
  'clue-ruled',
  'question-answered',
  'question-withdrawn',
  'case-claimed',
  'case-released',
  'time-added',
  'question-extended',
  'phase-started',
  'hourglass-turned',
  'game-paused',
  'game-resumed',
  'appeal-decided',
];
/** These matter to a game with any case, since they change what the book shows. */
const AFTERWARDS: Types = ['game-ended', 'clue-hidden', 'clue-restored', 'result-corrected'];
/** Each of these means that a match no longer waits on its abandoned game. */
const MOVING_ON: Types = [
  'game-ordered',
  'match-awarded',
  'match-corrected',
  'match-seated',
  'tournament-cancelled',
];

const opensCase = (event: Event) =>
  OPENING.includes(event.type) || (event.type === 'game-ended' && event.result.reason === 'abandoned');

function publishedAt({ clue, closed }: CaseRecord, game: Game): number | null {
  const { endedAt, rules } = game;
  if (!closed || !clue || endedAt === undefined || isClueHidden(game, clue.turn)) return null;
  const { at, outcome } = closed;
  if (outcome.type === 'reviewed') return publicAt(at, rules);
  return outcome.type === 'ruled' && outcome.ruling.how === 'moderator' ? publicAt(endedAt, rules) : null;
}

function rowsOf({ cases, state: { game } }: Docket) {
  if (game.imported) return [];
  return cases.map(({ appeal, reversed, ...record }) => ({
    id: record.id,
    game: game.id,
    scope: scopeOf(game.fixture?.league),
    open: !record.closed,
    missed: missedOf(record, game) !== undefined,
    opened_at: record.openedAt,
    published_at: publishedAt(record, game),
    terms: [record.clue, ...record.findings].flatMap((part) => (part?.word ? [foldWord(part.word)] : [])),
    record: JSON.stringify({
      ...record,
      appeal: appeal && { ...appeal, at: publicAt(appeal.at, game.rules) },
      reversed: reversed && { ...reversed, at: publicAt(reversed.at, game.rules) },
    }),
  }));
}

/** Cases are rare, so a game that has one is simply folded again. Any other game costs one indexed look-up a batch. */
@Injectable()
export class CasesProjection implements Projection<Event> {
  readonly name = 'cases';
  readonly version = 3;
  readonly tables = ['cases'] as const;
  readonly categories = [GAME, TOURNAMENT];
  readonly types = [...OPENING, ...WHILE_OPEN, ...AFTERWARDS, ...MOVING_ON];

  constructor(
    followers: Followers,
    private readonly log: EventLog,
    private readonly signals: Signals,
  ) {
    followers.addProjection(this);
  }

  async apply(trx: Trx, batch: Recorded<Event>[]): Promise<void> {
    const isOfGame = ({ stream }: Recorded<Event>) => stream.startsWith(`${GAME}:`);
    const relevant = await this.relevant(trx, batch.filter(isOfGame));
    const histories = await historiesOf(trx, this.log, relevant, batch.at(-1)?.position ?? 0);
    const rows = histories.flatMap((history) => rowsOf(new Docket(history)));
    for (const chunk of inChunks(rows)) await this.write(trx, chunk);

    const settled = await this.settleAbandoned(
      trx,
      batch.filter((recorded) => !isOfGame(recorded)),
    );
    const games = new Set([...rows.map(({ game }) => game), ...settled]);
    const changes = [...games].map((game) => ({ topic: 'cases', game }));
    await this.signals.sendOnCommit(trx, 'changed-for-staff', changes);
  }

  async reset(trx: Trx): Promise<void> {
    await trx.deleteFrom('cases').execute();
  }

  private async relevant(trx: Trx, batch: Recorded<Event>[]): Promise<Recorded<Event>[]> {
    const games = [...new Set(batch.map(({ stream }) => gameIdOf(stream)))];
    const known = await trx
      .selectFrom('cases')
      .select(['game', sql<boolean>`bool_or(open)`.as('open')])
      .where(sql<boolean>`game = any(${games}::uuid[])`)
      .groupBy('game')
      .execute();
    const hasOpenCase = new Map(known.map(({ game, open }) => [game, open]));
    return batch.filter(({ stream, event }) => {
      const open = hasOpenCase.get(gameIdOf(stream));
      return opensCase(event) || open === true || (open === false && AFTERWARDS.includes(event.type));
    });
  }

  private async write(trx: Trx, rows: ReturnType<typeof rowsOf>): Promise<void> {
    await trx
      .insertInto('cases')
      .values(rows)
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet((eb) => ({
            open: eb.ref('excluded.open'),
            missed: eb.ref('excluded.missed'),
            published_at: eb.ref('excluded.published_at'),
            record: sql`excluded.record`,
          }))
          // A game's own events don't know that its tournament has settled a case.
          .where('excluded.open', '=', false),
      )
      .execute();
  }

  /** Gives the games whose cases it closed. */
  private async settleAbandoned(trx: Trx, batch: Recorded<Event>[]): Promise<string[]> {
    if (batch.length === 0) return [];
    const waiting = await trx
      .selectFrom('cases')
      .select(['game', 'record'])
      .where(sql<boolean>`open and record->>'kind' = 'abandoned'`)
      .execute();
    const settled: string[] = [];
    for (const { game, record } of waiting) {
      const answer = batch.find(
        ({ stream, position, event }) =>
          stream === `${TOURNAMENT}:${record.match?.tournament}` &&
          position > record.position &&
          (!('match' in event) || String(event.match) === record.match?.number),
      );
      if (!answer) continue;
      const closed: CaseRecord['closed'] = {
        at: answer.recordedAt,
        by: answer.actor,
        outcome: { type: 'settled' },
      };
      const changes = { open: false, record: JSON.stringify({ ...record, closed }) };
      await trx.updateTable('cases').set(changes).where('id', '=', record.id).execute();
      settled.push(game);
    }
    return settled;
  }
}

import { Injectable } from '@nestjs/common';
import { catchUp, EventLog, mapInSlices, type Recorded } from '@tradecraft/event-store';
import { fold, type GameEvent } from '@tradecraft/rules';
import { sql } from 'kysely';
import { spectatorDelay } from '../access/delay';
import { GAME } from '../games/games.messages';
import { Database, type Tables, type Trx } from '../platform/database';
import { Followers, type Projection } from '../platform/followers';
import { termsOf } from './terms';

type Types = readonly GameEvent['type'][];

const OUTCOMES: Types = ['game-ended', 'result-corrected', 'appeal-filed', 'clue-reviewed'];

/** Enough of a game to fold its terms. The guesses, which are most of it, stay unread. */
const SEARCHABLE: Types = [
  ...OUTCOMES,
  'game-created',
  'settings-changed',
  'fixture-changed',
  'seat-taken',
  'seat-left',
  'seats-arranged',
  'player-substituted',
  'people-merged',
  'game-started',
  'turn-started',
  'clue-given',
  'clue-challenged',
  'clue-ruled',
  'clue-hidden',
  'clue-restored',
];

function rowOf(history: Recorded<GameEvent>[]): Tables['archive'][] {
  const { game } = fold(history.map(({ event }) => event));
  const end = history.find(({ event }) => event.type === 'game-ended');
  const latest = history.findLast(({ event }) => OUTCOMES.includes(event.type));
  if (!end || !latest || game.cards.length === 0) return [];

  const delay = game.imported ? 0 : spectatorDelay(game.rules);
  return [
    {
      game: game.id,
      position: end.position,
      league: game.fixture?.league ?? null,
      visible_at: delay && latest.event.at + delay,
      terms: termsOf(game),
    },
  ];
}

/** Does nothing while a game is played, and then two statements for a whole batch of endings. */
@Injectable()
export class ArchiveProjection implements Projection<GameEvent> {
  readonly name = 'archive';
  readonly version = 4;
  readonly tables = ['archive'] as const;
  readonly categories = [GAME];
  readonly types = [...OUTCOMES, 'clue-hidden', 'clue-restored', 'people-merged'];

  constructor(
    followers: Followers,
    private readonly db: Database,
    private readonly log: EventLog,
  ) {
    followers.addProjection(this);
  }

  /** For callers who can't wait for a worker, or have none. */
  async catchUp(): Promise<void> {
    await catchUp<Tables, GameEvent>(this.db, this.log, this);
  }

  async apply(trx: Trx, batch: Recorded<GameEvent>[]): Promise<void> {
    const histories = new Map(batch.map(({ stream }) => [stream, [] as Recorded<GameEvent>[]]));
    const through = batch.at(-1)?.position ?? 0;
    const events = await this.log.readStreams<Tables, GameEvent>(
      trx,
      [...histories.keys()],
      through,
      SEARCHABLE,
    );
    for (const recorded of events) histories.get(recorded.stream)?.push(recorded);

    const rows = JSON.stringify((await mapInSlices(histories.values(), rowOf)).flat());
    await sql`
      insert into archive select * from json_populate_recordset(null::archive, ${rows})
      on conflict (game) do update set terms = excluded.terms, visible_at = excluded.visible_at`.execute(trx);
  }

  async reset(trx: Trx): Promise<void> {
    await trx.deleteFrom('archive').execute();
  }
}

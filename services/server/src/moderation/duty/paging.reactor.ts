import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { message } from '@tradecraft/contracts';
import { deriveId, eventsOf, type Reactor, type Recorded } from '@tradecraft/event-store';
import type { Game, GameEvent } from '@tradecraft/rules';
import { sql } from 'kysely';
import { GAME, gameIdOf, GetGameState } from '../../games/games.messages';
import { Database } from '../../platform/database';
import { Followers } from '../../platform/followers';
import { Notifier } from '../../platform/notifier';
import { Duties } from './duties';
import { isNeutralIn, Pager, subjectOf } from './pager';
import { CALL_KINDS, type CallKind, isWaiting, matchLabel } from './summons';

const TYPES = [
  'game-started',
  'clue-challenged',
  'clue-ruled',
  'clue-reviewed',
  'question-asked',
  'question-answered',
  'question-withdrawn',
  'game-ended',
  'appeal-filed',
  'appeal-decided',
] as const;
type Event = Extract<GameEvent, { type: (typeof TYPES)[number] }>;

/** A casual table rules on its own clues, and a moderator who challenges one is there already. */
function callOpenedBy(event: Event, { fixture }: Game): CallKind | undefined {
  if (event.type === 'appeal-filed') return 'appeal';
  if (!fixture) return undefined;
  if (event.type === 'clue-challenged' && event.team !== null) return 'challenge';
  if (event.type === 'question-asked' && event.question.held) return 'held-clue';
  return event.type === 'game-ended' ? 'missed' : undefined;
}

/** Starts a call when a case opens, and takes it back from every inbox when the case is over. */
@Injectable()
export class PagingReactor implements Reactor<Event> {
  readonly name = 'paging';
  readonly startsAt = 'head';
  readonly categories = [GAME];
  readonly types = TYPES;

  constructor(
    followers: Followers,
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly notifier: Notifier,
    private readonly duties: Duties,
    private readonly pager: Pager,
  ) {
    followers.addReactor(this);
  }

  /** Every game starts and ends, and few of those concern staff. One query a batch finds the ones that may. */
  async sift(batch: Recorded<Event>[]): Promise<Recorded<Event>[]> {
    const streamsOf = (type: Event['type']) =>
      batch.filter(({ event }) => event.type === type).map(({ stream }) => stream);
    const { rows } = await sql<{ stream: string; type: Event['type'] }>`
      select stream, 'game-ended' as type from ${eventsOf(streamsOf('game-ended'))}
      where type in ('clue-challenged', 'question-asked')
      union select stream, 'game-started' from ${eventsOf(streamsOf('game-started'))}
      where version = 1 and exists (
        select from match_duties where strpos(data::text, tournament::text) > 0)`.execute(this.db);
    const wanted = new Set(rows.map(({ stream, type }) => `${type} ${stream}`));
    return batch.filter(
      ({ stream, event: { type } }) => !type.startsWith('game-') || wanted.has(`${type} ${stream}`),
    );
  }

  async react({ stream, version, event }: Recorded<Event>): Promise<void> {
    const state = await this.queries.execute(new GetGameState(gameIdOf(stream)));
    if (!state || state.game.imported) return;
    const { game } = state;
    if (event.type === 'game-started') return this.remindSignedUp(game);

    const over = CALL_KINDS.filter((kind) => !isWaiting(state, kind));
    await this.notifier.settle(
      this.db,
      over.map((kind) => subjectOf(game.id, kind)),
    );
    const kind = callOpenedBy(event, game);
    const id = kind === 'missed' ? game.id : deriveId('case', stream, String(version));
    if (kind) await this.pager.start({ id, game: game.id, kind, openedAt: event.at }, state);
  }

  private async remindSignedUp(game: Game): Promise<void> {
    if (!game.fixture || game.status !== 'playing') return;
    const { league, tournament, match } = game.fixture;
    const shifts = await this.duties.shifts(league, { tournament, match: Number(match) });
    const to = shifts.filter(({ id, until }) => until === null && isNeutralIn(game, id)).map(({ id }) => id);
    if (to.length === 0) return;
    const text = message('notice.dutyBegins', { game: matchLabel(game) });
    const key = `duty:${tournament}:${match}`;
    await this.notifier.notify(this.db, [
      { type: 'duty-begins', key, to, text, path: `/games/${game.id}`, league },
    ]);
  }
}

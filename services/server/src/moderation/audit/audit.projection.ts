import { Injectable } from '@nestjs/common';
import { deriveId, EventLog, type Recorded } from '@tradecraft/event-store';
import { EMPTY_STATE, evolve, type GameEvent } from '@tradecraft/rules';
import { addEntries, removeLoggedEntries, type LoggedAction } from '../../audit/entries';
import { GAME } from '../../games/games.messages';
import type { Trx } from '../../platform/database';
import { Followers, type Projection } from '../../platform/followers';
import { historiesOf } from '../histories';
import { describeAction, STAFF_EVENTS } from './game-actions';

function rowsOf(history: Recorded<GameEvent>[], from: number): LoggedAction[] {
  let state = EMPTY_STATE;
  return history.flatMap(({ event, position }): LoggedAction[] => {
    state = evolve(state, event);
    const { game } = state;
    const summary = position >= from && !game.imported && describeAction(event, game);
    if (!summary || !event.by) return [];
    return [
      {
        id: deriveId('audit', String(position)),
        at: event.at,
        position,
        league: game.fixture?.league ?? null,
        actor: event.by,
        action: event.type,
        summary,
        person: event.type === 'player-substituted' ? event.seat.person : undefined,
        game: game.id,
        note_id: 'note' in event ? event.note : undefined,
      },
    ];
  });
}

/** Copies what staff did in games into the audit log. */
@Injectable()
export class AuditProjection implements Projection<GameEvent> {
  readonly name = 'audit';
  readonly version = 2;
  readonly tables = ['audit_entries'] as const;
  readonly categories = [GAME];
  readonly types = STAFF_EVENTS;

  constructor(
    followers: Followers,
    private readonly log: EventLog,
  ) {
    followers.addProjection(this);
  }

  async apply(trx: Trx, batch: Recorded<GameEvent>[]): Promise<void> {
    const byPeople = batch.filter(({ event }) => event.by !== null);
    const histories = await historiesOf(trx, this.log, byPeople, batch.at(-1)?.position ?? 0);
    const rows = histories.flatMap((history) => rowsOf(history, batch[0]?.position ?? 0));
    await addEntries(trx, rows);
  }

  async reset(trx: Trx): Promise<void> {
    await removeLoggedEntries(trx);
  }
}

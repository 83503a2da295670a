import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { provisionalUntil } from '@tradecraft/contracts';
import type { Game } from '@tradecraft/rules';
import { randomUUID } from 'node:crypto';
import { GetGameState } from '../games/games.messages';
import { Database } from '../platform/database';
import { TaskRunner } from '../platform/tasks/task-runner';
import { Tasks } from '../platform/tasks/tasks';
import { TournamentStreams } from './tournament-streams';

declare module '../platform/tasks/tasks' {
  interface TaskKinds {
    /** Its key is a game's id. */
    'result-final': null;
  }
}

/** Keeps a match provisional while a missed case in one of its games could change it, and no longer than its time. */
@Injectable()
export class ProvisionalResults {
  constructor(
    runner: TaskRunner,
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly streams: TournamentStreams,
    private readonly tasks: Tasks,
  ) {
    runner.handle('result-final', async ({ key }) => {
      const state = await this.queries.execute(new GetGameState(key));
      if (state) await this.tell(state.game, false);
    });
  }

  /** The task comes first, so that no crash can leave a result provisional for ever. */
  async hold(game: Game): Promise<void> {
    const dueAt = provisionalUntil(game) ?? 0;
    // A games night is over in an evening, and its host is often playing.
    if (dueAt <= Date.now() || game.fixture?.night) return;
    await this.tasks.schedule(this.db, { kind: 'result-final', key: game.id, data: null, dueAt });
    await this.tell(game, true);
  }

  async releaseIfSettled(game: Game): Promise<void> {
    if (provisionalUntil(game) === null) await this.tell(game, false);
  }

  private async tell({ id: gameId, fixture }: Game, open: boolean): Promise<void> {
    const stored = fixture && (await this.streams.find(fixture.tournament));
    const meta = { commandId: randomUUID(), actor: null };
    if (stored) await this.streams.send(stored, meta, () => ({ type: 'note-review', gameId, open }));
  }
}

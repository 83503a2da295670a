import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { dutyTopic, type TableDuty } from '@tradecraft/contracts';
import { authorityOf, type Game, type GameState, hasDecided, peopleIn } from '@tradecraft/rules';
import { GetGameState } from '../../games/games.messages';
import { Database, type Trx } from '../../platform/database';
import { Notifier } from '../../platform/notifier';
import { Signals } from '../../platform/signals';
import { TaskRunner } from '../../platform/tasks/task-runner';
import { Tasks } from '../../platform/tasks/tasks';
import { staffOf } from '../staff-list';
import { Duties } from './duties';
import { type Call, type CallKind, summonsTo } from './summons';

declare module '../../platform/tasks/tasks' {
  interface TaskKinds {
    /** Its key is the call's subject, so a game's next case of a kind takes the place of its last. */
    'call-staff': Call;
  }
}

interface Circle {
  name: NonNullable<TableDuty['called']>;
  people: string[];
}

export const subjectOf = (game: string, kind: CallKind) => `${kind}:${game}`;

export const isNeutralIn = (game: Game, id: string): boolean =>
  authorityOf(game, { id, authority: 'moderator' }) !== undefined;

/** Calls those on duty to a case, then all moderators, then the organisers, until someone has it. */
@Injectable()
export class Pager {
  constructor(
    runner: TaskRunner,
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly notifier: Notifier,
    private readonly signals: Signals,
    private readonly tasks: Tasks,
    private readonly duties: Duties,
  ) {
    runner.handle('call-staff', async ({ data }) => {
      const state = await this.queries.execute(new GetGameState(data.game));
      return state && this.page(data, state);
    });
  }

  async start(call: Call, state: GameState): Promise<void> {
    const next = await this.page(call, state, { isFirst: true });
    const key = subjectOf(call.game, call.kind);
    if (next)
      await this.tasks.schedule(this.db, { kind: 'call-staff', key, data: call, dueAt: next.againAt });
  }

  /** How far the call has spread follows from the time alone, and nobody is told twice, so it is safe to repeat. */
  private async page(call: Call, state: GameState, { isFirst = false } = {}) {
    const summons = summonsTo(call, state);
    if (!summons) return undefined;
    const { patience, isTaken, ...notice } = summons;
    const { game } = state;
    const step = Math.max(1000, patience);
    const due = 1 + Math.max(0, Math.floor((Date.now() - call.openedAt) / step));
    const again = { againAt: call.openedAt + due * step };
    // A claim can be given up, and the call then goes on.
    if (isTaken && !isFirst) return again;

    const circles = await this.circlesFor(state, call.kind);
    const called = circles.slice(0, due);
    await this.db.transaction().execute(async (trx) => {
      const to = called.flatMap(({ people }) => people);
      const about = { league: game.fixture?.league, game: game.id, subject: subjectOf(game.id, call.kind) };
      await this.notifier.notify(trx, [{ ...notice, ...about, key: `call:${call.id}`, to }]);
      if (call.kind === 'challenge') await this.tellTable(trx, game, call, called.at(-1)?.name ?? 'nobody');
    });
    return due < circles.length ? again : undefined;
  }

  /** Without either team, and without empty circles. An appeal goes to those who have decided nothing, or else to organisers. */
  private async circlesFor(state: GameState, kind: CallKind): Promise<Circle[]> {
    const { game } = state;
    const { fixture } = game;
    const staff = (await staffOf(this.db, fixture?.league ?? null)).filter(({ person }) =>
      isNeutralIn(game, person),
    );
    const shifts = fixture
      ? await this.duties.shifts(fixture.league, {
          tournament: fixture.tournament,
          match: Number(fixture.match),
        })
      : [];
    const whoAre = (isModerator: boolean) =>
      staff.filter(({ role }) => (role === 'moderator') === isModerator).map(({ person }) => person);
    const organisers: Circle = { name: 'organisers', people: whoAre(false) };
    const all: Circle[] = [
      { name: 'duty', people: shifts.map(({ id }) => id).filter((id) => isNeutralIn(game, id)) },
      { name: 'moderators', people: whoAre(true) },
      organisers,
    ];

    const seen = new Set<string>();
    const isNew = (id: string) => !seen.has(id) && seen.add(id);
    const isFree = (id: string) => kind !== 'appeal' || !hasDecided(state, id);
    const circles = all
      .map(({ name, people }) => ({ name, people: people.filter((id) => isFree(id) && isNew(id)) }))
      .filter(({ people }) => people.length > 0);
    return circles.length === 0 && organisers.people.length > 0 ? [organisers] : circles;
  }

  /** Only its own teams are told to ask again: a spectator may be following the game late. */
  private async tellTable(trx: Trx, game: Game, { openedAt }: Call, called: Circle['name']): Promise<void> {
    const row = { game: game.id, opened_at: openedAt, called };
    await trx
      .insertInto('case_calls')
      .values(row)
      .onConflict((conflict) => conflict.column('game').doUpdateSet(row))
      .execute();
    if (!game.fixture) return;
    const change = { topic: dutyTopic(game.fixture.league), people: [...new Set(peopleIn(game))] };
    await this.signals.sendOnCommit(trx, 'changed-for-people', [change]);
  }
}

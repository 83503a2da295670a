import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import {
  hasWindow,
  type Match,
  nextDeadline,
  nextReminder,
  openGameOf,
  type Tournament,
  type TournamentEvent,
} from '@tradecraft/competition';
import type { Reactor, Recorded } from '@tradecraft/event-store';
import { randomUUID } from 'node:crypto';
import { GetGameState } from '../games/games.messages';
import { Database } from '../platform/database';
import { Followers } from '../platform/followers';
import { TaskRunner } from '../platform/tasks/task-runner';
import { Tasks } from '../platform/tasks/tasks';
import { Uptime } from '../platform/uptime';
import { readyTeams } from './ready-teams';
import { TOURNAMENT, tournamentIdOf } from './tournaments.messages';
import { TournamentStreams } from './tournament-streams';
import type { StoredTournament } from './tournaments.tables';

declare module '../platform/tasks/tasks' {
  interface TaskKinds {
    /** Its key is a tournament's id. */
    'match-deadlines': null;
  }
}

/** A deadline that has passed can still be waiting: for news of its game, or for an outage to end. */
const OVERDUE_AGAIN_MS = 1000;

/** Forfeits after the grace period, calls time at the cap, and warns of a window's end and enforces it. An event that can set a deadline sets off a look. */
@Injectable()
export class MatchDeadlines implements Reactor<TournamentEvent> {
  readonly name = 'match-deadlines';
  readonly startsAt = 'zero';
  readonly categories = [TOURNAMENT];
  readonly types: TournamentEvent['type'][] = [
    'game-ordered',
    'match-game-started',
    'match-clock-changed',
    'match-corrected',
    'match-moved',
    'round-moved',
    'tournament-planned',
    'window-extended',
  ];

  constructor(
    followers: Followers,
    runner: TaskRunner,
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly streams: TournamentStreams,
    private readonly tasks: Tasks,
    private readonly uptime: Uptime,
  ) {
    followers.addReactor(this);
    runner.handle('match-deadlines', ({ key }) => this.enforce(key));
  }

  async react({ stream }: Recorded<TournamentEvent>): Promise<void> {
    await this.tasks.schedule(this.db, { kind: 'match-deadlines', key: tournamentIdOf(stream), data: null });
  }

  private async enforce(id: string): Promise<{ againAt: number } | undefined> {
    const stored = await this.streams.find(id);
    if (!stored) return undefined;
    const logged = await this.streams.load(id);
    const tournament = await this.streams.withClocks(logged);
    const failures: unknown[] = [];
    for (const match of tournament.matches.filter(openGameOf))
      await this.expire(stored, tournament, match).catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];

    // Any command also records what an outage has done, and teams whose time it took must hear of that now.
    const hasLostTime = tournament.matches.some(
      (match, index) =>
        hasWindow(tournament, match) && match.clock.waits !== logged.matches[index]?.clock.waits,
    );
    if (hasLostTime || (nextReminder(tournament) ?? Infinity) <= Date.now())
      await this.streams.send(stored, { commandId: randomUUID(), actor: null }, () => ({ type: 'remind' }));

    const after = await this.streams.withClocks(await this.streams.load(id));
    const next = Math.min(nextDeadline(after) ?? Infinity, nextReminder(after) ?? Infinity);
    if (next === Infinity) return undefined;
    return { againAt: next > Date.now() ? next : Date.now() + OVERDUE_AGAIN_MS };
  }

  private async expire(stored: StoredTournament, tournament: Tournament, match: Match): Promise<void> {
    const deadline = nextDeadline(tournament, [match]);
    const open = openGameOf(match);
    if (!open || deadline === null || deadline > Date.now()) return;
    // A worker may live through an outage, which is recorded only once it is over.
    if ((await this.uptime.servedSince(deadline)) < 0) return;

    const game = (await this.queries.execute(new GetGameState(open.id)))?.game;
    // News of a start, a pause or an end that is still on its way comes first.
    if (!game || game.status !== (open.started ? 'playing' : 'lobby') || game.pause || game.case) return;

    await this.streams.send(stored, { commandId: randomUUID(), actor: null }, () => ({
      type: 'expire',
      match: match.number,
      gameId: open.id,
      ready: readyTeams(game),
      dealtAt: game.createdAt,
    }));
  }
}

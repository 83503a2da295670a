import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { TournamentEvent } from '@tradecraft/competition';
import { lastOfEachStream, type Reactor, type Recorded } from '@tradecraft/event-store';
import { LRUCache } from 'lru-cache';
import { GetGameStates } from '../../games/games.messages';
import { Rosters } from '../../leagues/rosters';
import { Database } from '../../platform/database';
import { Followers } from '../../platform/followers';
import { Notifier } from '../../platform/notifier';
import { TaskRunner } from '../../platform/tasks/task-runner';
import { Tasks } from '../../platform/tasks/tasks';
import { readyTeams } from '../../tournaments/ready-teams';
import { borrowedIn } from '../../tournaments/substitutes/borrowed';
import { TournamentStreams } from '../../tournaments/tournament-streams';
import { TOURNAMENT, tournamentIdOf } from '../../tournaments/tournaments.messages';
import { postOf, startingSoon, type Story } from './posts';
import { type Reminder, remindersOf } from './reminders';
import { TournamentNames } from './tournament-names';

declare module '../../platform/tasks/tasks' {
  interface TaskKinds {
    /** Its key is a tournament's id. */
    reminders: null;
  }
}

/** Works reminders out from the tournament as it stands when they are due, so none is of a time that has changed. */
@Injectable()
export class RemindersReactor implements Reactor<TournamentEvent> {
  readonly name = 'reminders';
  /** Matches that were arranged before an upgrade are reminded of too. */
  readonly startsAt = 'zero';
  readonly categories = [TOURNAMENT];
  readonly sift = lastOfEachStream<TournamentEvent>;

  /** Spares the database a repeat, which it would ignore. */
  private readonly sent = new LRUCache<string, true>({ max: 10_000 });

  constructor(
    followers: Followers,
    runner: TaskRunner,
    private readonly db: Database,
    private readonly notifier: Notifier,
    private readonly queries: QueryBus,
    private readonly rosters: Rosters,
    private readonly streams: TournamentStreams,
    private readonly tasks: Tasks,
  ) {
    followers.addReactor(this);
    runner.handle('reminders', ({ key }) => this.remind(key));
  }

  async react({ stream }: Recorded<TournamentEvent>): Promise<void> {
    await this.tasks.schedule(this.db, { kind: 'reminders', key: tournamentIdOf(stream), data: null });
  }

  private async remind(id: string): Promise<{ againAt: number } | undefined> {
    const stored = await this.streams.find(id);
    if (!stored) return undefined;
    const tournament = await this.streams.withClocks(await this.streams.load(id));
    const names = new TournamentNames(
      stored,
      await this.rosters.of(stored.league),
      tournament,
      await borrowedIn(this.db, id),
    );
    const all = remindersOf(names);
    const now = Date.now();
    const due = all.filter(({ key, from, until }) => from <= now && now < until && !this.sent.has(key));
    if (due.length > 0) await this.send(names, due, now);

    const againAt = all.reduce((next, { from }) => (from > now ? Math.min(next, from) : next), Infinity);
    return againAt === Infinity ? undefined : { againAt };
  }

  private async send(names: TournamentNames, due: Reminder[], now: number): Promise<void> {
    const { league } = names;
    const states = await this.queries.execute(new GetGameStates(due.flatMap(({ game }) => game ?? [])));
    const games = new Map(states.map(({ game }) => [game.id, game]));
    const notices = due.flatMap(({ key, game: id, notices }) => {
      const game = games.get(id ?? '');
      if (game && game.status !== 'lobby') return [];
      return notices(game ? readyTeams(game) : []).map((notice) => ({ ...notice, key, league }));
    });
    await this.notifier.notify(this.db, notices);
    const starts = notices.flatMap(({ type, expiresAt }) => (type === 'match-soon' && expiresAt) || []);
    if (starts.length > 0) await this.announce(names, startingSoon(names, now, Math.max(...starts)));
    for (const { key } of due) this.sent.set(key, true);
  }

  /** Who plays whom can give a result away, so this waits behind all that has happened so far. */
  private async announce(names: TournamentNames, stories: Story[]): Promise<void> {
    const { version } = await this.db
      .selectFrom('events')
      .select(({ fn }) => fn.max('version').as('version'))
      .where('stream', '=', `${TOURNAMENT}:${names.id}`)
      .executeTakeFirstOrThrow();
    const posts = stories.map(({ part, ...story }) => ({
      ...postOf(names, version, story),
      key: `${names.id}:${story.type}:${part}`,
      league: names.league,
    }));
    await this.notifier.post(this.db, posts);
  }
}

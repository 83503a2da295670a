import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { nextBotTurn } from '@tradecraft/bots';
import { EventLog } from '@tradecraft/event-store';
import { sql } from 'kysely';
import { GAME, gameIdOf, GetGameState } from '../games/games.messages';
import { Config } from '../platform/config';
import { Database } from '../platform/database';
import { inBackground } from '../platform/log';
import { Queues } from '../platform/queues';
import { Signals } from '../platform/signals';
import { Sweeps } from '../platform/sweeps';
import { Timers } from '../platform/timers';
import { MoveAsBot } from './bots.messages';

const QUEUE = 'bots';
const JOBS_AT_ONCE = 8;
const SWEEP_EVERY_MS = 2000;
/** A move that is this late has lost its job, or Redis, and the sweep makes it. */
const LATE_MS = 3000;

/** How far this worker has looked into a game: the stream's version, and when a bot is due to move there. */
interface Seen {
  version: number;
  dueAt: number;
}

/** Gives each move that a bot owes a delayed job. The job holds only the game's id, and looks at the game afresh. */
@Injectable()
export class BotScheduler implements OnApplicationBootstrap {
  private games = new Map<string, Seen | undefined>();
  private readonly adding = new Set<string>();

  constructor(
    private readonly config: Config,
    private readonly db: Database,
    private readonly eventLog: EventLog,
    private readonly queues: Queues,
    private readonly signals: Signals,
    private readonly sweeps: Sweeps,
    private readonly timers: Timers,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  onApplicationBootstrap(): void {
    if (!this.config.runsWorkers) return;
    const wake = (game: string) => this.timers.after('Waking a bot', 0, () => this.schedule(game));
    const onAppended = (streams: string[]) => {
      if (this.games.size === 0) return;
      for (const game of streams.map(gameIdOf)) if (this.games.has(game)) wake(game);
    };
    this.eventLog.onAppended(onAppended);
    this.signals.on('appended', onAppended);
    this.signals.on('bot-seated', (game) => {
      this.games.set(game, undefined);
      wake(game);
    });
    this.queues.work<{ game: string }>(QUEUE, ({ game }) => this.move(game), JOBS_AT_ONCE);
    this.sweeps.add('Sweeping for bots', { awake: SWEEP_EVERY_MS }, () => this.sweep());
  }

  private async look(game: string) {
    const state = await this.queries.execute(new GetGameState(game));
    const turn = state && nextBotTurn(state, { hurry: this.config.env.BOT_PACE === 'instant' });
    return turn && { state, ...turn };
  }

  /** Resolves to when the next move is due. */
  private async schedule(game: string): Promise<number> {
    const turn = await this.look(game);
    if (!turn) return Infinity;

    const { state, dueAt } = turn;
    const jobId = `${game}-${state.game.version}-${state.secrets.version}`;
    // Adding waits for as long as Redis is away, so the waiting ones are bounded.
    if (!this.adding.has(jobId) && this.adding.size <= 2 * this.games.size) {
      this.adding.add(jobId);
      const options = { jobId, delay: Math.max(0, dueAt - Date.now()), removeOnFail: true };
      const added = this.queues.add(QUEUE, { game }, options).finally(() => this.adding.delete(jobId));
      inBackground("Adding a bot's job", added);
    }
    return dueAt;
  }

  private async move(game: string): Promise<void> {
    const turn = await this.look(game);
    if (!turn) return;
    const { state, person, task, dueAt } = turn;
    // A job from before a person's move comes early. That move has a job of its own.
    if (dueAt <= Date.now()) await this.commands.execute(new MoveAsBot(state, { person, task }));
  }

  /** A game that waits for a person costs one index lookup. Resolves to when a move could next be late. */
  private async sweep(): Promise<number> {
    const latest = sql<number>`(select max(version) from events where stream = ${`${GAME}:`}::text || game)`;
    const rows = await this.db
      .selectFrom('bot_games')
      .select(['game', latest.as('version')])
      .execute();
    this.games = new Map(rows.map(({ game }) => [game, this.games.get(game)]));

    let next = Infinity;
    for (const { game, version } of rows) {
      let seen = this.games.get(game);
      if (seen?.version !== version)
        this.games.set(game, (seen = { version, dueAt: await this.schedule(game) }));
      next = Math.min(next, seen.dueAt + LATE_MS);
      if (seen.dueAt + LATE_MS > Date.now()) continue;
      const moving = this.move(game);
      inBackground("Making a bot's late move", moving);
      await Promise.allSettled([moving]);
    }
    return next;
  }
}

import { Injectable } from '@nestjs/common';
import { ANALYSIS_VERSION } from '@tradecraft/analysis';
import { fold } from '@tradecraft/rules';
import { sql } from 'kysely';
import { GameStreams } from '../games/game-streams';
import { Precedents } from '../games/games.ports';
import { Database, type Tables } from '../platform/database';
import { log } from '../platform/log';
import { Refusal } from '../platform/refusal';
import { TaskRunner } from '../platform/tasks/task-runner';
import { Tasks } from '../platform/tasks/tasks';
import { Traffic } from '../platform/traffic';
import { Analyst } from './analyst/analyst';

declare module '../platform/tasks/tasks' {
  interface TaskKinds {
    analysis: null;
  }
}

/** A run gives up its place after the game in which this much time passed. */
const RUN_MS = 500;
/** While reads are queuing, it leaves the server to them for this long between runs. */
const REST_MS = 2000;

/**
 * The games that wait to be analysed. One task works through them all, so however many there are, they take one place
 * among the tasks and one core. A game that someone has open goes before those that only a tournament's list wants.
 */
@Injectable()
export class Backlog {
  constructor(
    runner: TaskRunner,
    private readonly analyst: Analyst,
    private readonly db: Database,
    private readonly precedents: Precedents,
    private readonly streams: GameStreams,
    private readonly tasks: Tasks,
    private readonly traffic: Traffic,
  ) {
    runner.handleOutside('analysis', () => this.work());
  }

  /** For games whose end is public. One that waits already keeps its place. */
  async add(games: readonly string[], { withWords }: { withWords: boolean }): Promise<void> {
    await this.db.transaction().execute(async (trx) => {
      const { rows } = await sql`
        insert into analysis_backlog select game, ${withWords}, ${Date.now()} from unnest(${games}::uuid[]) as game
        order by game
        on conflict (game) do update set with_words = true, asked_at = excluded.asked_at
        where excluded.with_words and not analysis_backlog.with_words
        returning game`.execute(trx);
      if (rows.length > 0) await this.tasks.schedule(trx, { kind: 'analysis', key: 'backlog', data: null });
    });
  }

  /** How many opened games come before this one. Undefined unless it waits with them. */
  async aheadOf(game: string): Promise<number | undefined> {
    const { rows } = await sql<{ ahead: number }>`
      select (select count(*)::int from analysis_backlog where with_words and asked_at < own.asked_at) as ahead
      from analysis_backlog as own where game = ${game} and with_words`.execute(this.db);
    return rows[0]?.ahead;
  }

  private async work(): Promise<{ againAt: number } | undefined> {
    const until = performance.now() + RUN_MS;
    do {
      const next = await this.db
        .selectFrom('analysis_backlog')
        .selectAll()
        .orderBy('with_words', 'desc')
        .orderBy('asked_at')
        .limit(1)
        .executeTakeFirst();
      if (!next) return undefined;
      try {
        await this.analyse(next);
      } catch (err) {
        if (err instanceof Refusal) return { againAt: Date.now() + REST_MS };
        // It is dropped, so that it holds up no other. A page that still waits for it asks again.
        log.error({ err, game: next.game }, 'A game could not be analysed');
      }
      await this.db
        .deleteFrom('analysis_backlog')
        .where((row) => row.and({ game: next.game, with_words: next.with_words }))
        .execute();
    } while (performance.now() < until && this.traffic.waitingReads === 0);
    return { againAt: Date.now() + (this.traffic.waitingReads > 0 ? REST_MS : 0) };
  }

  private async analyse({ game, with_words }: Tables['analysis_backlog']): Promise<void> {
    const events = await this.streams.history(game);
    const { graph, bestClue, closeness = null } = await this.analyst.run('story', events);
    const pairs = () => this.precedents.of(fold(events).game.fixture?.league ?? null);
    const words = with_words ? JSON.stringify(await this.analyst.run('study', events, await pairs())) : null;
    await sql`
      insert into analyses (game, version, graph, best_clue, closeness, words)
      values (${game}, ${ANALYSIS_VERSION}, ${JSON.stringify(graph)}, ${bestClue ? JSON.stringify(bestClue) : null},
        ${closeness}, ${words})
      on conflict (game) do update set version = excluded.version, graph = excluded.graph,
        best_clue = excluded.best_clue, closeness = excluded.closeness, words = excluded.words
      where excluded.words is not null or analyses.version <> excluded.version`.execute(this.db);
  }
}

import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { puzzleAt, puzzleClues } from '@tradecraft/analysis';
import type { GameState } from '@tradecraft/rules';
import { sql, type Selectable } from 'kysely';
import { randomUUID } from 'node:crypto';
import { Disclosure } from '../access/disclosure';
import { HiddenText, originOf } from '../access/hidden-text';
import { Analyst } from '../analysis/analyst/analyst';
import { Endings, positionIn } from '../analysis/endings';
import { GetGameState, GetGameStates } from '../games/games.messages';
import { Database, type Tables } from '../platform/database';
import { SharedReads } from '../platform/shared-reads';

export type StoredPuzzle = Selectable<Tables['puzzles']>;
type Source = Omit<StoredPuzzle, 'id' | 'day'>;

const RECENT_GAMES = 1000;
const GAMES_READ = 100;

/** Sets a day's puzzle when it is first asked for, so a day on which nobody comes costs nothing. */
@Injectable()
export class Setter {
  private readonly days = new SharedReads((day: number) => this.readOrSet(day));

  constructor(
    private readonly analyst: Analyst,
    private readonly db: Database,
    private readonly disclosure: Disclosure,
    private readonly endings: Endings,
    private readonly hiddenText: HiddenText,
    private readonly queries: QueryBus,
  ) {}

  puzzleFor(day: number): Promise<StoredPuzzle> {
    return this.days.get(day);
  }

  /** A clue can be hidden, and a league made private, after the puzzle was set. It is then withdrawn. */
  async standing(which: { id: string } | { day: number }): Promise<StoredPuzzle | undefined> {
    const puzzle = await this.db
      .selectFrom('puzzles')
      .selectAll()
      .where((row) => row.and(which))
      .executeTakeFirst();
    if (!puzzle?.game) return puzzle;
    const state = await this.queries.execute(new GetGameState(puzzle.game));
    if (state && (await this.usableClues(state)).some((turn) => turn === puzzle.clue)) return puzzle;
    await this.db.deleteFrom('puzzles').where('id', '=', puzzle.id).execute();
    return undefined;
  }

  private async readOrSet(day: number): Promise<StoredPuzzle> {
    const standing = await this.standing({ day });
    if (standing) return standing;
    const { position, ...source } = (await this.fromGames()) ?? (await this.fromBots());
    // Of two nodes, the first to write sets it.
    await this.db
      .insertInto('puzzles')
      .values({ id: randomUUID(), day, ...source, position: JSON.stringify(position) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return this.db.selectFrom('puzzles').selectAll().where('day', '=', day).executeTakeFirstOrThrow();
  }

  private async usableClues(state: GameState): Promise<number[]> {
    const { game } = state;
    const turns = puzzleClues(state);
    if (turns.length === 0) return [];
    if (game.fixture && !(await this.disclosure.mayWatchLeague(game.fixture.league, null))) return [];
    // The same word may have been hidden in another game.
    const redact = await this.hiddenText.redactorFor(originOf(game));
    return turns.filter((turn) =>
      game.clues.some((clue) => clue.turn === turn && redact.text(clue.word) === clue.word),
    );
  }

  /** League games come first. No game is used twice. */
  private async fromGames(): Promise<Source | undefined> {
    const { rows } = await sql<{ game: string }>`
      select game from (
        select game, league from archive
        where visible_at <= ${Date.now()} and ${this.disclosure.isOpenTo(null, 'league')}
          and not exists (select from puzzles where puzzles.game = archive.game)
        order by position desc limit ${RECENT_GAMES}) as recent
      order by league is null, random() limit ${GAMES_READ}`.execute(this.db);

    for (const state of await this.queries.execute(new GetGameStates(rows.map(({ game }) => game)))) {
      const [clue] = await this.usableClues(state);
      if (clue === undefined) continue;
      const position = positionIn(await this.endings.open(state.game.id, null), clue);
      return { game: state.game.id, clue, move: position.move, position: puzzleAt(position) };
    }
    return undefined;
  }

  private async fromBots(): Promise<Source> {
    return {
      game: null,
      clue: null,
      move: null,
      position: await this.analyst.run('botsPuzzle', randomUUID()),
    };
  }
}

import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { isSolved, markOf, streakOf } from '@tradecraft/analysis';
import { DAY_MS, message, type Puzzle } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { titleOf } from '../archive/game-previews';
import { GetGame } from '../games/games.messages';
import { Database } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Viewer } from '../platform/viewer';
import { Setter, type StoredPuzzle } from './setter';

const today = () => Math.floor(Date.now() / DAY_MS);

type Done = NonNullable<Puzzle['done']>;

@Injectable()
export class Puzzles {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly setter: Setter,
  ) {}

  async today(viewer: Viewer | null): Promise<Puzzle> {
    return this.shown(await this.setter.puzzleFor(today()), viewer);
  }

  async guess(id: string, viewer: Viewer, card: number): Promise<Puzzle> {
    const over = () => new Refusal(409, 'puzzle-over', message('refusal.analysis.puzzleOver'));
    const puzzle = await this.setter.standing({ id });
    if (!puzzle || puzzle.day < today() - 1) throw over();
    const { day, position } = puzzle;
    if (position.cards[card]?.revealed !== false)
      throw new Refusal(422, 'bad-try', message('refusal.analysis.notOpen'));

    const own = { puzzle: id, person: viewer.id };
    await this.db.transaction().execute(async (trx) => {
      // Whoever was in the middle of it at midnight may finish.
      if (day === today()) {
        await trx
          .insertInto('puzzle_tries')
          .values({ ...own, day, picks: [] })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
      const before = await trx
        .selectFrom('puzzle_tries')
        .select(['picks', 'solved'])
        .where((row) => row.and(own))
        .forUpdate()
        .executeTakeFirst();
      if (!before) throw over();
      if (before.picks.includes(card)) return;
      if (before.solved !== null)
        throw new Refusal(409, 'puzzle-done', message('refusal.analysis.puzzleDone'));
      const picks = [...before.picks, card];
      await trx
        .updateTable('puzzle_tries')
        .set({ picks, solved: isSolved(position, picks) })
        .where((row) => row.and(own))
        .execute();
    });
    return this.shown(puzzle, viewer);
  }

  /** Until the viewer is done it is built from what a guesser sees, and from their own picks. */
  private async shown(puzzle: StoredPuzzle, viewer: Viewer | null): Promise<Puzzle> {
    const { id, day, game, position } = puzzle;
    const tries = viewer
      ? await this.db.selectFrom('puzzle_tries').selectAll().where('person', '=', viewer.id).execute()
      : [];
    const { picks = [], solved = null } = tries.find((each) => each.puzzle === id) ?? {};
    const cards = position.cards.map(({ word, revealed, identity }, card) => {
      const isOut = revealed || picks.includes(card);
      return { word, revealed: isOut, identity: isOut || solved !== null ? identity : undefined };
    });
    return {
      id,
      day: new Date(day * DAY_MS).toISOString().slice(0, 10),
      nextAt: (day + 1) * DAY_MS,
      source: game ? 'game' : 'bots',
      mode: position.mode,
      team: position.team,
      word: position.word,
      count: position.answer.length,
      cards,
      picks: picks.map((card) => ({ card, mark: markOf(position, card) })),
      streak: streakOf(
        today(),
        tries.flatMap((each) => (each.solved === null ? [] : { day: each.day, solved: each.solved })),
      ),
      done: solved === null ? undefined : { solved, ...(await this.solution(puzzle)) },
    };
  }

  private async solution({ id, game, move, position }: StoredPuzzle): Promise<Omit<Done, 'solved'>> {
    const { rows } = await sql<Done['crowd']>`
      with done as (select picks, solved from puzzle_tries where puzzle = ${id} and solved is not null),
      counted as (select card, count(*)::int as people from done, unnest(picks) as card group by card)
      select count(*)::int as people, (count(*) filter (where solved))::int as solved,
        (select coalesce(json_agg(counted order by people desc, card), '[]') from counted) as picks
      from done`.execute(this.db);
    const view = game ? await this.queries.execute(new GetGame(game, null)) : undefined;
    return {
      answer: position.answer,
      crowd: rows[0] as Done['crowd'],
      game: view && { id: view.id, move: move ?? 0, title: titleOf(view) },
    };
  }
}

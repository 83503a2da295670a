import { Injectable } from '@nestjs/common';
import { scoreTry } from '@tradecraft/analysis';
import type { NewTry, ScoredTry } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { isClueHidden } from '../access/hidden-text';
import { Database } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Viewer } from '../platform/viewer';
import { positionIn, type EndedGame } from './endings';

type Try = Omit<ScoredTry, 'others'>;

/** Guessing along. What others picked is shown only beside a try of one's own. */
@Injectable()
export class Tries {
  constructor(private readonly db: Database) {}

  async of({ state: { game } }: EndedGame, viewer: Viewer | null): Promise<ScoredTry[]> {
    if (!viewer) return [];
    const tries = await this.stored(game.id, viewer.id).orderBy('clue').execute();
    const scored: ScoredTry[] = [];
    for (const own of tries.filter(({ clue }) => !isClueHidden(game, clue)))
      scored.push(await this.besideOthers(own, game.id, viewer));
    return scored;
  }

  async add(ended: EndedGame, viewer: Viewer | null, { clue, cards }: NewTry): Promise<ScoredTry> {
    const game = ended.state.game.id;
    const scored = scoreTry(positionIn(ended, clue), cards);
    if ('refusal' in scored) throw new Refusal(422, 'bad-try', scored.refusal);
    if (!viewer) return this.besideOthers({ clue, ...scored }, game, viewer);

    await this.db
      .insertInto('tries')
      .values({ game, clue, person: viewer.id, ...scored, at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const first = await this.stored(game, viewer.id).where('clue', '=', clue).executeTakeFirstOrThrow();
    return this.besideOthers(first, game, viewer);
  }

  private stored(game: string, person: string) {
    return this.db
      .selectFrom('tries')
      .select(['clue', 'cards', 'found'])
      .where((row) => row.and({ game, person }));
  }

  private async besideOthers(own: Try, game: string, viewer: Viewer | null): Promise<ScoredTry> {
    const { rows } = await sql<ScoredTry['others']>`
      with others as (
        select cards, found from tries
        where game = ${game} and clue = ${own.clue} and person is distinct from ${viewer?.id ?? null}),
      picks as (select card, count(*)::int as people from others, unnest(cards) as card group by card)
      select count(*)::int as people, coalesce(round(avg(found), 1), 0)::float8 as found,
        (select coalesce(json_agg(picks order by people desc, card), '[]') from picks) as picks
      from others`.execute(this.db);
    return { ...own, others: rows[0] as ScoredTry['others'] };
  }
}

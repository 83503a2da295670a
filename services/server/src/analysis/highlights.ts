import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ANALYSIS_VERSION, isAgentOf } from '@tradecraft/analysis';
import { type BestClue, type GameView, type Highlights, isInvalidClue } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { termsFor } from '../archive/terms';
import { GetGame } from '../games/games.messages';
import { Database } from '../platform/database';
import type { Viewer } from '../platform/viewer';
import { GetTournament } from '../tournaments/tournaments.messages';
import { Backlog } from './backlog';

const LISTED = 5;
/** Some may have been hidden or voided since they were analysed. */
const CONSIDERED = 3 * LISTED;

const about = ({ id, fixture, teams }: GameView) => ({ game: id, title: fixture?.titleMessage, teams });

function asBestClue(view: GameView, best: BestClue): Highlights['bestClues'][number] | undefined {
  const clue = view.clues.find(({ turn }) => turn === best.clue);
  if (!clue || clue.hidden || isInvalidClue(clue)) return undefined;
  const { team, word, guesses } = clue;
  const cards = guesses.flatMap(({ card, identity }) => {
    const { word = '', description = word } = view.cards[card] ?? {};
    return isAgentOf(team, identity) ? description : [];
  });
  return { ...about(view), ...best, team, word, cards };
}

@Injectable()
export class TournamentHighlights {
  constructor(
    private readonly backlog: Backlog,
    private readonly db: Database,
    private readonly queries: QueryBus,
  ) {}

  async of(tournament: string, viewer: Viewer | null): Promise<Highlights> {
    await this.queries.execute(new GetTournament(tournament, viewer));
    const games = this.db
      .selectFrom('archive')
      .leftJoin('analyses', (join) =>
        join.onRef('analyses.game', '=', 'archive.game').on('version', '=', ANALYSIS_VERSION),
      )
      .select('archive.game')
      .where(sql<boolean>`terms @> ${termsFor({ tournament })}::text[]`)
      .where('visible_at', '<=', Date.now());

    const all = await games.select('version').execute();
    const missing = all.flatMap(({ game, version }) => (version === null ? game : []));
    if (missing.length > 0) await this.backlog.add(missing, { withWords: false });

    const byClue = await games
      .select('best_clue')
      .where('best_clue', 'is not', null)
      .orderBy(sql`(best_clue ->> 'found')::int desc, (best_clue ->> 'gain')::float8 desc, position`)
      .limit(CONSIDERED)
      .execute();
    const byCloseness = await games
      .select(['closeness', 'graph'])
      .where('closeness', 'is not', null)
      .orderBy(sql`closeness desc, position`)
      .limit(CONSIDERED)
      .execute();
    return {
      games: all.length,
      analysed: all.length - missing.length,
      bestClues: await this.listed(byClue, viewer, (view, { best_clue }) =>
        best_clue ? asBestClue(view, best_clue) : undefined,
      ),
      closestGames: await this.listed(
        byCloseness,
        viewer,
        (view, { closeness, graph }) =>
          view.result && {
            ...about(view),
            result: view.result,
            closeness: closeness ?? 0,
            graph: graph ?? [],
          },
      ),
    };
  }

  /** Each is read from the viewer's own view of its game, as it stands now. */
  private async listed<Row extends { game: string }, Entry>(
    rows: Row[],
    viewer: Viewer | null,
    entryOf: (view: GameView, row: Row) => Entry | undefined,
  ): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (const row of rows) {
      if (entries.length === LISTED) break;
      const view = await this.queries.execute(new GetGame(row.game, viewer));
      const entry = view.result?.reason === 'void' ? undefined : entryOf(view, row);
      if (entry) entries.push(entry);
    }
    return entries;
  }
}

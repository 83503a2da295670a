import { QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import {
  type ArchiveEntry,
  type ArchiveFilter,
  type ArchivePage,
  type GameView,
  message,
  searchKey,
} from '@tradecraft/contracts';
import { z } from 'zod';
import { GetGame } from '../games/games.messages';
import { GetNames } from '../people/people.messages';
import { readCursor, toPage } from '../platform/paging';
import { SearchArchive } from './archive.messages';
import { Finder } from './finder';
import { asId } from './terms';

function entryOf({
  id,
  mode,
  fixture,
  title,
  imported,
  teams,
  seats,
  result,
  endedAt = 0,
  clues,
}: GameView): ArchiveEntry {
  const given = clues.map(({ team, word, count, ruling, review }) => ({ team, word, count, ruling, review }));
  return {
    id,
    mode,
    title: fixture?.title ?? title,
    titleMessage: title ? message('verbatim', { text: title }) : fixture?.titleMessage,
    imported,
    teams,
    seats,
    result,
    endedAt,
    clues: given,
  };
}

/** The index hears a moment late that a clue was hidden. */
const showsClue = ({ clues }: GameView, { clue }: ArchiveFilter) =>
  !clue || clues.some(({ word }) => searchKey(word) === searchKey(clue));

@QueryHandler(SearchArchive)
export class SearchArchiveHandler implements IQueryHandler<SearchArchive> {
  constructor(
    private readonly finder: Finder,
    private readonly queries: QueryBus,
  ) {}

  async execute({ viewer, query: { cursor, limit, ...filter } }: SearchArchive): Promise<ArchivePage> {
    const rows = await this.finder.find(viewer, filter, limit + 1, readCursor(cursor, z.int()));
    const { items, next } = toPage(rows, limit, ({ position }) => position);

    // One at a time, so that a page of the archive never takes the connections that live games need.
    const views: GameView[] = [];
    for (const { game } of items) views.push(await this.queries.execute(new GetGame(game, viewer)));
    const found = views.filter((view) => showsClue(view, filter));
    return { items: found.map(entryOf), next, names: await this.namesIn(found, filter) };
  }

  /** Only a game that the viewer is shown gives a name away. */
  private async namesIn([view]: GameView[], filter: ArchiveFilter): Promise<ArchivePage['names']> {
    if (!view) return {};
    const names: ArchivePage['names'] = {};
    const player = asId(filter.player);
    if (player) names[player] = (await this.queries.execute(new GetNames([player])))(player);
    for (const { id: colour, name } of view.teams) {
      const squad = colour === 'red' || colour === 'blue' ? view.fixture?.squads[colour] : undefined;
      if (squad && squad.id === asId(filter.team)) names[squad.id] = name;
    }
    return names;
  }
}

import { QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { GetRecord } from '../games/games.messages';
import type { Viewer } from '../platform/viewer';
import { ExportRecords } from './archive.messages';
import { ArchiveProjection } from './archive.projection';
import { Finder, type Found } from './finder';

const AT_A_TIME = 5000;

@QueryHandler(ExportRecords)
export class ExportRecordsHandler implements IQueryHandler<ExportRecords> {
  constructor(
    private readonly finder: Finder,
    private readonly projection: ArchiveProjection,
    private readonly queries: QueryBus,
  ) {}

  async execute({ viewer, filter }: ExportRecords): Promise<AsyncIterable<string>> {
    await this.projection.catchUp();
    const games: string[] = [];
    let found: Found[] = [];
    do {
      found = await this.finder.find(viewer, filter, AT_A_TIME, found.at(-1)?.position);
      games.push(...found.map(({ game }) => game));
    } while (found.length === AT_A_TIME);
    return this.linesOf(games.reverse(), viewer);
  }

  private async *linesOf(games: string[], viewer: Viewer | null): AsyncIterable<string> {
    for (const id of games) {
      yield `${JSON.stringify({ id, ...(await this.queries.execute(new GetRecord(id, viewer))) })}\n`;
    }
  }
}

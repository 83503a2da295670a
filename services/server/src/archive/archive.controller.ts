import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { message, RECORD_LIMITS } from '@tradecraft/contracts';
import { pipeline } from 'node:stream/promises';
import { GetTournament } from '../tournaments/tournaments.messages';
import { Spends } from '../platform/rate-limits';
import { forbidden } from '../platform/refusal';
import { type Call, Route } from '../platform/route';
import { readUpload } from '../platform/upload';
import { ExportRecords, ImportRecords, SearchArchive } from './archive.messages';

const JSON_LINES = 'application/x-ndjson';

@Controller()
export class ArchiveController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /archive')
  search({ viewer, query }: Call<'GET /archive'>) {
    return this.queries.execute(new SearchArchive(viewer, query));
  }

  @Route('POST /archive/imports')
  async import({ viewer, query, request, response }: Call<'POST /archive/imports'>) {
    // The archive is the whole site's, so a role in one league, which anyone can found, is not enough.
    if (!viewer.grants.some(({ league }) => league === null)) {
      throw forbidden(message('refusal.archive.importByStaff'));
    }
    const file = await readUpload(request, RECORD_LIMITS.upload.bytes);
    const streams = request.accepts('json', JSON_LINES) === JSON_LINES;
    const writeLine = (value: object) => {
      if (!response.headersSent) response.type(JSON_LINES).set('x-accel-buffering', 'no');
      response.write(`${JSON.stringify(value)}\n`);
      response.flush();
    };

    const onProgress = streams ? writeLine : () => {};
    const options = { ...query, importer: viewer.id, maxRecords: RECORD_LIMITS.upload.records, onProgress };
    const report = await this.commands.execute(new ImportRecords(file, options));
    if (!streams) return void response.json(report);
    writeLine(report);
    response.end();
  }

  @Route('GET /tournaments/:id/records.jsonl')
  @Spends('downloads')
  async export({ viewer, params: { id: tournament }, response }: Call<'GET /tournaments/:id/records.jsonl'>) {
    await this.queries.execute(new GetTournament(tournament, viewer));
    const lines = await this.queries.execute(new ExportRecords(viewer, { tournament }));
    response.attachment('games.jsonl').type(JSON_LINES);
    await pipeline(lines, response).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
    });
  }
}

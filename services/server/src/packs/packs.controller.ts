import { Controller } from '@nestjs/common';
import { TABLE_LIMITS } from '@tradecraft/tabular';
import { pipeline } from 'node:stream/promises';
import { render } from '../platform/i18n';
import { Spends } from '../platform/rate-limits';
import { type Call, Route } from '../platform/route';
import { readUpload } from '../platform/upload';
import { mergeCards } from './cards';
import { picturesZip, safeFileName, wordsCsv } from './export';
import { Pictures } from './pictures';
import { Shelf } from './shelf';
import { readWordListFile } from './word-list-file';
import { Workshop } from './workshop';

@Controller()
export class PacksController {
  constructor(
    private readonly shelf: Shelf,
    private readonly workshop: Workshop,
    private readonly pictures: Pictures,
  ) {}

  @Route('GET /packs')
  async list({ viewer, query: { league } }: Call<'GET /packs'>) {
    return { items: await this.shelf.list(viewer, league) };
  }

  @Route('POST /packs')
  create({ viewer, body: pack }: Call<'POST /packs'>) {
    return this.workshop.create(viewer, pack);
  }

  @Route('POST /packs/word-lists')
  async readWords({ request, query }: Call<'POST /packs/word-lists'>) {
    // A short list may be meant to join others, so the count is judged when the pack is saved.
    return readWordListFile(await readUpload(request, TABLE_LIMITS.bytes), { ...query, minimum: 1 });
  }

  @Route('POST /packs/previews')
  async preview({ body: cards }: Call<'POST /packs/previews'>) {
    const merged = await mergeCards(cards);
    return { ...merged, problems: merged.problems.map(render) };
  }

  @Route('GET /packs/:id')
  view({ viewer, params: { id } }: Call<'GET /packs/:id'>) {
    return this.shelf.view(id, viewer);
  }

  @Route('PUT /packs/:id')
  edit({ viewer, params: { id }, body: content }: Call<'PUT /packs/:id'>) {
    return this.workshop.edit(viewer, id, content);
  }

  @Route('DELETE /packs/:id')
  async delete({ viewer, params: { id } }: Call<'DELETE /packs/:id'>) {
    await this.workshop.delete(viewer, id);
  }

  @Route('GET /packs/:id/export')
  @Spends('exports')
  async export({ viewer, params: { id }, response }: Call<'GET /packs/:id/export'>) {
    const { name, kind, cards, credit } = await this.shelf.view(id, viewer);
    if (kind === 'words') response.attachment(`${safeFileName(name)}.csv`).send(wordsCsv(cards));
    else
      await pipeline(
        picturesZip(cards, credit, this.pictures),
        response.attachment(`${safeFileName(name)}.zip`),
      );
  }
}

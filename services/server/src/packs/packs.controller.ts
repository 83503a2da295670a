import { Body, Controller, Delete, Get, Param, Post, Put, Query, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  NewPack,
  PackCards,
  PackContent,
  PackListQuery,
  PackPreview,
  PackSummary,
  PackView,
  WordList,
} from '@tradecraft/contracts';
import { readWordList } from '@tradecraft/packs';
import { TABLE_LIMITS } from '@tradecraft/tabular';
import type { Request, Response } from 'express';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { Spends } from '../platform/rate-limits';
import { Caller, IdParam, Route } from '../platform/route';
import { readUpload } from '../platform/upload';
import type { Viewer } from '../platform/viewer';
import { mergeCards } from './cards';
import { picturesZip, safeFileName, wordsCsv } from './export';
import { Pictures } from './pictures';
import { Shelf } from './shelf';
import { Workshop } from './workshop';

@ApiTags('Packs')
@Controller('packs')
export class PacksController {
  constructor(
    private readonly shelf: Shelf,
    private readonly workshop: Workshop,
    private readonly pictures: Pictures,
  ) {}

  @Get()
  @Route('anyone', 'The packs that the caller can play with', z.object({ items: z.array(PackSummary) }))
  async list(@Caller() viewer: Viewer | null, @Query({ schema: PackListQuery }) { league }: PackListQuery) {
    return { items: await this.shelf.list(viewer, league) };
  }

  @Post()
  @Route('person', 'Make a pack of your own, or for a league that you organise', PackView)
  create(@Caller() viewer: Viewer, @Body({ schema: NewPack }) pack: NewPack) {
    return this.workshop.create(viewer, pack);
  }

  @Post('word-lists')
  @Route('person', 'Read the words of a txt, CSV or xlsx file, sent as the body', WordList)
  async readWords(@Req() request: Request) {
    // A short list may be meant to join others, so the count is judged when the pack is saved.
    return readWordList(await readUpload(request, TABLE_LIMITS.bytes), { minimum: 1 });
  }

  @Post('previews')
  @Route('person', 'Merge the duplicates among cards, and store nothing', PackPreview)
  preview(@Body({ schema: PackCards }) cards: PackCards) {
    return mergeCards(cards);
  }

  @Get(':id')
  @Route('anyone', 'A pack with all its cards', PackView)
  view(@Caller() viewer: Viewer | null, @Param('id') id: string) {
    return this.shelf.view(id, viewer);
  }

  @Put(':id')
  @Route('person', 'Replace a pack. Games that were dealt from it stay as they are', PackView)
  edit(@Caller() viewer: Viewer, @IdParam() id: string, @Body({ schema: PackContent }) content: PackContent) {
    return this.workshop.edit(viewer, id, content);
  }

  @Delete(':id')
  @Route('person', 'Delete a pack. Games and leagues that have chosen it keep it')
  async delete(@Caller() viewer: Viewer, @IdParam() id: string) {
    await this.workshop.delete(viewer, id);
    return {};
  }

  @Get(':id/export')
  @Spends('exports')
  @Route('anyone', 'A pack of words as CSV, or a pack of pictures as ZIP')
  async export(@Caller() viewer: Viewer | null, @Param('id') id: string, @Res() response: Response) {
    const { name, kind, cards, credit } = await this.shelf.view(id, viewer);
    if (kind === 'words') response.attachment(`${safeFileName(name)}.csv`).send(wordsCsv(cards));
    else
      await pipeline(
        picturesZip(cards, credit, this.pictures),
        response.attachment(`${safeFileName(name)}.zip`),
      );
  }
}

import { Controller, Get, Header, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PackSummary } from '@tradecraft/contracts';
import { builtInPacks, builtInPicture } from '@tradecraft/packs';
import { z } from 'zod';
import { notFound } from '../platform/refusal';
import { Route } from '../platform/route';

@ApiTags('Packs')
@Controller()
export class PacksController {
  @Get('packs')
  @Route('anyone', 'The packs that the caller can play with', z.object({ items: z.array(PackSummary) }))
  list(): { items: PackSummary[] } {
    const items = builtInPacks().map(({ id, name, description, language, kind, cards, credit }) => {
      return { id, name, description, language, kind, size: cards.length, credit };
    });
    return { items };
  }

  @Get('pictures/:id.svg')
  @Route('anyone', 'A built-in picture card')
  @Header('content-type', 'image/svg+xml')
  @Header('cache-control', 'public, max-age=86400')
  picture(@Param('id') id: string): string {
    const svg = builtInPicture(id);
    if (!svg) throw notFound('picture');
    return svg;
  }
}

import { Controller, Get, Param, Post, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { StoredPicture } from '@tradecraft/contracts';
import { PICTURE_LIMITS } from '@tradecraft/packs';
import type { Request, Response } from 'express';
import { Caller, Route } from '../platform/route';
import { readUpload } from '../platform/upload';
import type { Viewer } from '../platform/viewer';
import { isUpload } from './picture-paths';
import { Pictures } from './pictures';

@ApiTags('Packs')
@Controller('pictures')
export class PicturesController {
  constructor(private readonly pictures: Pictures) {}

  @Post()
  @Route('person', 'Upload a PNG, JPEG, WebP or GIF picture, sent as the body', StoredPicture)
  async upload(@Caller() viewer: Viewer, @Req() request: Request): Promise<StoredPicture> {
    return { picture: await this.pictures.store(viewer.id, await readUpload(request, PICTURE_LIMITS.bytes)) };
  }

  @Get(':name')
  @Route('anyone', "A card's picture")
  async read(@Param('name') name: string, @Res() response: Response): Promise<void> {
    const { mediaType, bytes } = await this.pictures.read(name);
    // Only the start of an upload was checked. With these, a browser takes it for a picture whatever else it holds.
    response.set({
      'content-type': mediaType,
      'x-content-type-options': 'nosniff',
      'content-security-policy': "default-src 'none'; sandbox",
      'cache-control': isUpload(name) ? 'public, max-age=31536000, immutable' : 'public, max-age=86400',
    });
    response.send(bytes);
  }
}

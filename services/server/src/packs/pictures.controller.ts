import { Controller } from '@nestjs/common';
import { PICTURE_LIMITS } from '@tradecraft/packs';
import { type Call, Route } from '../platform/route';
import { readUpload } from '../platform/upload';
import { isUpload } from './picture-paths';
import { Pictures } from './pictures';

@Controller()
export class PicturesController {
  constructor(private readonly pictures: Pictures) {}

  @Route('POST /pictures')
  async upload({ viewer, request }: Call<'POST /pictures'>) {
    return { picture: await this.pictures.store(viewer.id, await readUpload(request, PICTURE_LIMITS.bytes)) };
  }

  @Route('GET /pictures/:name')
  async read({ params: { name }, response }: Call<'GET /pictures/:name'>) {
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

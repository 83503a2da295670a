import type { Request, Response } from 'express';
import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { constants, gzip } from 'node:zlib';
import { jsonForReader } from './i18n';
import { oncePerLanguage } from './once-per-language';

/** A view is about 3 kB and is on the path of every move, so only larger answers are compressed. */
export const COMPRESS_FROM_BYTES = 8192;

interface Encoded {
  body: Buffer;
  etag: string;
  zipped?: Promise<Buffer>;
}

/** An answer that many are given is serialised and compressed once for each language. */
const encode = oncePerLanguage((answer: object): Encoded => {
  const body = Buffer.from(jsonForReader(answer));
  return { body, etag: `W/"${createHash('sha1').update(body).digest('base64url')}"` };
});

/** Answers with an ETag, or with 304 if the caller has this very answer. The tag says no more than the answer does. */
export async function sendTagged(request: Request, response: Response, answer: object): Promise<void> {
  const encoded = encode(answer);
  response.set({ etag: encoded.etag, 'cache-control': 'private, no-cache' }).vary('accept-language');
  // Express's `fresh` says no to "Cache-Control: no-cache", which `fetch` adds to every conditional request.
  if (request.get('if-none-match')?.includes(encoded.etag)) return void response.status(304).end();
  response.type('json');
  if (encoded.body.length < COMPRESS_FROM_BYTES || !request.acceptsEncodings('gzip'))
    return void response.send(encoded.body);
  const zipped = await (encoded.zipped ??= promisify(gzip)(encoded.body, { level: constants.Z_BEST_SPEED }));
  response.set('content-encoding', 'gzip').vary('accept-encoding').send(zipped);
}

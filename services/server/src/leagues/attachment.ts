import { foldWord } from '@tradecraft/words';
import type { Response } from 'express';

const TYPES = { csv: 'text/csv', ics: 'text/calendar', json: 'application/json' };

/** A file to save. Only plain letters and digits of a user's `title` reach the header. */
export function sendAttachment(
  response: Response,
  title: string,
  extension: keyof typeof TYPES,
  content: Buffer,
): void {
  const words = foldWord(title)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g) ?? ['league'];
  response
    .set('content-disposition', `attachment; filename="${words.join('-')}.${extension}"`)
    .type(TYPES[extension])
    .send(content);
}

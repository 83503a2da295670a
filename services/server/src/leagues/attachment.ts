import { StreamableFile } from '@nestjs/common';
import { foldWord } from '@tradecraft/words';

const TYPES = { csv: 'text/csv', ics: 'text/calendar', json: 'application/json' };

/** A file to save. Only plain letters and digits of a user's `title` reach the header. */
export function attachment(title: string, extension: keyof typeof TYPES, text: string): StreamableFile {
  const words = foldWord(title)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g) ?? ['league'];
  return new StreamableFile(Buffer.from(text), {
    type: `${TYPES[extension]}; charset=utf-8`,
    disposition: `attachment; filename="${words.join('-')}.${extension}"`,
  });
}

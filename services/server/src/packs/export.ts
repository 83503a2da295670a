import type { DraftCard } from '@tradecraft/contracts';
import { writeCsv } from '@tradecraft/tabular';
import { Zip, ZipPassThrough } from 'fflate';
import { pictureName } from './picture-paths';
import type { Pictures } from './pictures';

/** Without what a file system would take for a path, or refuse. */
export const safeFileName = (name: string): string => name.replace(/[/\\:*?"<>|%]|^\./g, '_');

export const wordsCsv = (cards: readonly DraftCard[]): string =>
  writeCsv([['Word'], ...cards.map(({ word }) => [word])]);

/** The pictures, and a table of their captions. It holds one picture in memory at a time. */
export async function* picturesZip(
  cards: readonly DraftCard[],
  credit: string,
  pictures: Pictures,
): AsyncGenerator<Uint8Array> {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    written.push(chunk);
  });
  function add(name: string, bytes: Uint8Array): Uint8Array[] {
    const file = new ZipPassThrough(name);
    zip.add(file);
    file.push(bytes, true);
    return written.splice(0);
  }

  const table = [['File', 'Caption', 'Description']];
  for (const [index, { word = '', picture = '', description = '' }] of cards.entries()) {
    const { mediaType, bytes } = await pictures.read(pictureName(picture));
    const stem = `${String(index + 1).padStart(3, '0')} ${safeFileName(word)}`.trim();
    const name = `${stem}.${mediaType.replace(/^image\/|\+xml$/g, '')}`;
    table.push([name, word, description]);
    yield* add(name, bytes);
  }
  yield* add('cards.csv', Buffer.from(writeCsv(table)));
  if (credit) yield* add('credit.txt', Buffer.from(credit));
  zip.end();
  yield* written;
}

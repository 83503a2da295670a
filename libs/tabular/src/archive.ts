import { promisify } from 'node:util';
import { buffer } from 'node:stream/consumers';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { figure, sizeInWords } from './limits';
import { UnreadableFile } from './unreadable-file';

const MOST_ENTRIES = 1000;

export interface Archive {
  has(path: string): boolean;
  read(path: string): Promise<Uint8Array>;
}

/** Opens a zip file. Only what is read is unpacked, and no more than `unpackedBytes` in all. */
export async function openArchive(bytes: Uint8Array, unpackedBytes: number): Promise<Archive> {
  // With sizes validated, an entry that holds more than it declares fails as soon as it passes that size.
  const open = promisify<Buffer, yauzl.Options, ZipFile>(yauzl.fromBuffer);
  const zip = await open(Buffer.from(bytes), { lazyEntries: true, validateEntrySizes: true });
  if (zip.entryCount > MOST_ENTRIES) {
    throw new UnreadableFile(`The workbook has more than ${figure(MOST_ENTRIES)} parts.`);
  }
  const entries = await listEntries(zip);
  let unpacked = 0;

  return {
    has: (path) => entries.has(path.toLowerCase()),
    async read(path) {
      const entry = entries.get(path.toLowerCase());
      if (!entry) throw new Error(`${path} is missing`);
      unpacked += entry.uncompressedSize;
      if (unpacked > unpackedBytes) {
        throw new UnreadableFile(
          `The workbook unpacks to more than ${sizeInWords(unpackedBytes)}. Save the one sheet as CSV.`,
        );
      }
      return new Promise((resolve, reject) => {
        zip.openReadStream(entry, (error, stream) => (error ? reject(error) : resolve(buffer(stream))));
      });
    },
  };
}

const listEntries = (zip: ZipFile) =>
  new Promise<Map<string, Entry>>((resolve, reject) => {
    const entries = new Map<string, Entry>();
    zip.on('entry', (entry: Entry) => {
      entries.set(entry.fileName.toLowerCase(), entry);
      zip.readEntry();
    });
    zip.on('end', () => resolve(entries)).on('error', reject);
    zip.readEntry();
  });

import { closeSync, openSync, readSync } from 'node:fs';
import { constants, inflateRawSync } from 'node:zlib';

const HAS_NAME = 0x08;
const EXTRA_FIELD = 12;
const LONGEST_HEADER = 70_000;

export type Reader = (offset: number, length: number) => Buffer;

export function fileReader(path: string): Reader {
  return (offset, length) => {
    const file = openSync(path, 'r');
    try {
      const bytes = Buffer.alloc(length);
      return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
    } finally {
      closeSync(file);
    }
  };
}

/** Reads from a dictzip file: gzip in chunks that its header lists, so that an entry costs one chunk to unpack. */
export function dictzipReader(path: string): Reader {
  const read = fileReader(path);
  const header = read(0, LONGEST_HEADER);
  if (header.toString('latin1', EXTRA_FIELD, EXTRA_FIELD + 2) !== 'RA')
    throw new Error('it is not a dictzip file');
  const chunkLength = header.readUInt16LE(EXTRA_FIELD + 6);
  const chunkCount = header.readUInt16LE(EXTRA_FIELD + 8);
  const afterExtra = EXTRA_FIELD + header.readUInt16LE(10);

  const starts = [header.readUInt8(3) & HAS_NAME ? header.indexOf(0, afterExtra) + 1 : afterExtra];
  for (let i = 0; i < chunkCount; i++)
    starts.push(starts[i]! + header.readUInt16LE(EXTRA_FIELD + 10 + 2 * i));

  return (offset, length) => {
    const first = Math.floor(offset / chunkLength);
    const from = starts[first];
    const to = starts[Math.min(Math.ceil((offset + length) / chunkLength), chunkCount)];
    if (from === undefined || to === undefined) throw new Error('its index points past its end');
    const text = inflateRawSync(read(from, to - from), { finishFlush: constants.Z_SYNC_FLUSH });
    return text.subarray(offset - first * chunkLength).subarray(0, length);
  };
}

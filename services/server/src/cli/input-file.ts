import { createReadStream } from 'node:fs';
import { causeOf, StartupError } from '../platform/startup-error';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export function unreadable(file: string, error: unknown): StartupError {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? causeOf(error);
  return new StartupError(`Cannot read ${file}: ${cause}.`);
}

/** Reads a file that was named on the command line, or standard input for `-`. It stops at the limit. */
export async function readInputFile(file: string, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-'
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) throw new Error(`it is over the limit of ${maxBytes.toLocaleString('en')} bytes`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw unreadable(file, error);
  }
  return Buffer.concat(chunks);
}

import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { z } from 'zod';
import type { Migrations } from '../../platform/migrations';
import { StartupError } from '../../platform/startup-error';
import { FORMAT_VERSION, Header } from './format';

const MAX_LINE_CHARACTERS = 64 * 1024 * 1024;

export const damaged = () => new StartupError('This backup is cut short or damaged.');

export interface OpenedBackup {
  header: Header;
  /** The lines after the header. */
  lines: AsyncGenerator<string>;
}

export function parseLine<T>(line: string, shape: z.ZodType<T>): T | undefined {
  try {
    return shape.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** gzip's checksum is tested as the last line is read. */
async function* linesOf(source: Readable): AsyncGenerator<string> {
  // An error anywhere in the pipeline reaches the loop below.
  const text = pipeline(source, createGunzip(), () => {}).setEncoding('utf8');
  let rest = '';
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      const lines = chunk.split('\n');
      lines[0] = rest + (lines[0] ?? '');
      rest = lines.pop() ?? '';
      if (rest.length > MAX_LINE_CHARACTERS) throw damaged();
      yield* lines;
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code?.startsWith('Z_') ? damaged() : error;
  }
  if (rest) throw damaged();
}

/** Reads the header alone, so that the wrong file is refused before any database is touched. */
export async function openBackup(source: Readable, known: Migrations): Promise<OpenedBackup> {
  const lines = linesOf(source);
  const first = await lines.next().catch((error: unknown) => {
    if (!(error instanceof StartupError)) throw error;
  });
  const line = first?.done === false ? first.value : '';
  const stamp = parseLine(line, Header.pick({ format: true, formatVersion: true, version: true }));
  if (!stamp) throw new StartupError('This is not a Tradecraft backup, or its start is damaged.');

  const header = parseLine(line, Header);
  if (stamp.formatVersion > FORMAT_VERSION || header?.migrations.some((name) => !Object.hasOwn(known, name)))
    throw new StartupError(
      `This backup is from a newer Tradecraft (${stamp.version}). Upgrade to restore it.`,
    );
  if (!header) throw damaged();
  return { header, lines };
}

import type { FileAccount } from '@tradecraft/contracts';
import { Option } from 'commander';
import { createReadStream } from 'node:fs';
import { causeOf, StartupError } from '../platform/startup-error';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export const encodingOption = () =>
  new Option('--encoding <name>', 'read the text as this, such as windows-1252, and do not guess');

export const sheetOption = () => new Option('--sheet <name>', 'the sheet of a workbook to read');

/** How a file was read, and what of it was left out. */
export function accountForPerson({ encoding, sheet, leftOut }: FileAccount): string[] {
  return [
    ...(encoding
      ? [
          `Read as ${encoding}.${encoding.startsWith('utf') ? '' : ' If letters look wrong, give --encoding.'}`,
        ]
      : []),
    ...(sheet ? [`Read the sheet ${sheet}.`] : []),
    ...leftOut.map(
      ({ row, text, reason }) => `Left out (${reason}${row > 0 ? `, row ${row}` : ''}): ${text}`,
    ),
  ];
}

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

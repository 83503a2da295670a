import { UnreadableFile } from './unreadable-file';

export interface TableLimits {
  bytes: number;
  /** What may be unpacked from a workbook in all, so that a zip bomb stops early. */
  unpackedBytes: number;
  /** Rows that hold something. */
  rows: number;
  /** How far to the right a cell that holds something may be. */
  columns: number;
  /** Cells in all, with the empty ones that lie left of a filled one. */
  cells: number;
  cellLength: number;
}

const MEGABYTE = 1024 * 1024;

export const TABLE_LIMITS: Readonly<TableLimits> = {
  bytes: 2 * MEGABYTE,
  unpackedBytes: 16 * MEGABYTE,
  rows: 20_000,
  columns: 256,
  cells: 500_000,
  cellLength: 10_000,
};

export const figure = (count: number): string => count.toLocaleString('en');

export const sizeInWords = (bytes: number): string =>
  bytes % MEGABYTE === 0 ? `${bytes / MEGABYTE} MB` : `${figure(bytes)} bytes`;

export function refuseIfTooLarge(bytes: number, limits: TableLimits): void {
  if (bytes > limits.bytes) {
    throw new UnreadableFile(
      `The file is too large: it has ${sizeInWords(bytes)}, and the limit is ${sizeInWords(limits.bytes)}.`,
    );
  }
}

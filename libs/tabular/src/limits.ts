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
  /** In all cells together. A small workbook can repeat one long text in thousands of them. */
  characters: number;
}

const MEGABYTE = 1024 * 1024;

export const TABLE_LIMITS: Readonly<TableLimits> = {
  bytes: 2 * MEGABYTE,
  unpackedBytes: 16 * MEGABYTE,
  rows: 20_000,
  columns: 256,
  cells: 500_000,
  cellLength: 10_000,
  characters: 4_000_000,
};
